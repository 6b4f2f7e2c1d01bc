import type { Topic } from '@theta/core';

/**
 * The groups of systems that wrote the same texts on all of at least two topics, in order of first
 * appearance. People's summaries are not looked at.
 */
export function identicalSystems(topics: Iterable<Pick<Topic, 'summaries'>>): string[][] {
  // For each system and topic, the place of the first summary with the same text.
  const outputs = new Map<string, string[]>();
  let topic = 0;
  for (const { summaries = [] } of topics) {
    const texts = summaries.map(({ text }) => text);
    for (const { system, text, human } of summaries) {
      if (human) continue;
      const output = `${topic}:${texts.indexOf(text)}`;
      if (!outputs.get(system)?.push(output)) outputs.set(system, [output]);
    }
    topic++;
  }
  const groups = new Map<string, string[]>();
  for (const [system, output] of outputs) {
    if (output.length < 2) continue;
    if (!groups.get(output.join())?.push(system)) groups.set(output.join(), [system]);
  }
  return [...groups.values()].filter(({ length }) => length > 1);
}

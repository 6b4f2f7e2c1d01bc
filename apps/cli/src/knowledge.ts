// The reader's knowledge K, from a file and as a table.
import { InputError, OptionError } from '@theta/core';
import { readText } from '@theta/datasets';
import { formatTable } from '@theta/kit/table';
import {
  type ImportanceBody,
  type ImportanceOptions,
  importance,
  importanceOptions,
  modelFormat,
  parseModel,
} from '@theta/scoring';

const CURE =
  'Give a JSON object such as {"police": 120, "said": 900}, or a model of "theta train --method importance".';
const SHOWN = 12;

/** The options of θ_I in a file that holds a learned model, or a number for each word. */
export async function readKnowledge(place: string): Promise<ImportanceOptions> {
  const text = await readText(place);
  try {
    const json = JSON.parse(text);
    if (json?.format !== modelFormat.format) {
      // Making the scorer checks the table.
      importance({ knowledge: json ?? [] });
      return { knowledge: json };
    }
    const model = parseModel(json, place);
    if (model.kind === 'importance') return importanceOptions(model);
    throw new InputError(`This is a model of the kind "${model.kind}".`, { place, cure: CURE });
  } catch (cause) {
    if (cause instanceof SyntaxError)
      throw new InputError('It is not JSON.', { place, cure: CURE });
    if (cause instanceof OptionError) throw new InputError(cause.problem, { place, cure: CURE });
    throw cause;
  }
}

/** A table of the words that a learned θ_I treats as best known, and as least known. */
export function knowledgeTable({
  alpha,
  beta,
  smoothing,
  focus,
  knowledge,
}: ImportanceBody): string {
  const words = Object.entries(knowledge).sort((a, b) => b[1] - a[1]);
  const cells = (entry?: [string, number]): string[] =>
    entry ? [entry[0], entry[1].toFixed(2)] : ['', ''];
  const known = words.filter(([, weight]) => weight > 1).slice(0, SHOWN);
  const wanted = words
    .filter(([, weight]) => weight < 1)
    .reverse()
    .slice(0, SHOWN);
  const rows = Array.from({ length: Math.max(known.length, wanted.length) }, (_, i) => [
    ...cells(known[i]),
    ...cells(wanted[i]),
  ]);
  return [
    formatTable(['taken as known', 'K', 'wanted in a summary', 'K'], rows),
    '',
    `K is 1 for a word that the model lacks; it has ${words.length}.`,
    `α = ${alpha}, β = ${beta}, smoothing = ${smoothing}, focus = ${focus}.`,
  ].join('\n');
}

import { examplePath, loadTopics } from '@theta/testing';
import { ngramsOf, prepare, runSync, tokenize } from '@theta/text/light';
import { expect, test } from 'vitest';
import { nearDuplicates } from '../readability/near-duplicates.js';
import { analyzeTopic } from './analysis.js';
import { Mark, marksOf } from './marks.js';

const topics = loadTopics(examplePath).map((topic) => prepare(topic));
const analyze = (input) => runSync(analyzeTopic(prepare(input)));

test("marks line up with a sentence's words", () => {
  const sentence = 'The Skerry crews, "half-drowned" (all), left.';
  const { pause, joined, capital, quoted, bracketed } = Mark;
  expect(tokenize(sentence)).toHaveLength(7);
  expect(marksOf(sentence)).toEqual([
    0,
    capital,
    0,
    pause | joined | quoted,
    joined | quoted,
    pause | joined | bracketed,
    pause,
  ]);
});

test('near-duplicates are those that a comparison of all pairs finds', () => {
  const found = topics.flatMap((each) => {
    const terms = ngramsOf(each, 1);
    const sets = terms.sentences.map((ids) => new Set(ids));
    const plain = sets.flatMap((a, i) =>
      sets.slice(0, i).flatMap((b, j) => {
        const shared = [...a].filter((id) => b.has(id)).length;
        return shared >= Math.max(3, 0.65 * Math.min(a.size, b.size)) ? [`${j} ${i}`] : [];
      }),
    );
    const fast = runSync(nearDuplicates(terms, [...sets.keys()])).map((pair) =>
      pair.toSorted((a, b) => a - b).join(' '),
    );
    expect(fast.toSorted()).toEqual(plain.toSorted());
    return plain;
  });
  expect(found.length).toBeGreaterThan(0);
});

test('a sentence knows its section, its place in a turn and its speaker', () => {
  const paper =
    '# 1 Introduction\n\nTides rise. They fall.\n\n# 2 Data\n\nWe read gauges.\n\n# 3 Conclusions\n\nIt works.';
  const { features } = analyze({ documents: [paper] });
  expect([...features.sectionRole]).toEqual([1, 1, 0, 2]);
  expect([...features.inSection]).toEqual([0, 1, 0, 0]);

  const talk = analyze({
    documents: ['Ann: We sail today. Pack now.\nBob: Not me.\nAnn: Why not?'],
  });
  expect([...talk.features.restOfBlock]).toEqual([1, 0, 0, 0]);
  expect(talk.ngrams.bigrams.label(talk.ngrams.bigrams.sentences[2][0])).toBe('bob not');
});

test('titles and headings count toward a query, even with words that no sentence has', () => {
  const text = 'The warranty lasts for years.\n\n# Toaster\n\nThe warranty ends in May.';
  const documents = [
    { title: 'Maple', text },
    { title: 'Birch', text },
  ];
  const [none, heading, title, both] = analyze({ documents, query: 'birch toaster warranty' }).query
    .match;
  expect(both).toBeCloseTo(1);
  expect(Math.max(heading, title)).toBeLessThan(both);
  expect(Math.min(heading, title)).toBeGreaterThan(none);
});

test.each([
  [{ documents: ['...'] }],
  [{ documents: ['One.'], query: 'the', background: [''] }],
  [{ documents: ['港口在风暴之后重新开放。渡轮明天恢复。', ''], query: '港口' }],
])('every feature is finite (%#)', (input) => {
  for (const [name, values] of Object.entries(analyze(input).features)) {
    expect(
      [values].flatMap((own) => (typeof own === 'number' ? own : [...own])).every(Number.isFinite),
      name,
    ).toBe(true);
  }
});

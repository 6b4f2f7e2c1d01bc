// The default θ on small texts of each genre, through `summarize`.
import { summarize } from '@theta/summarize';
import { expect, test } from 'vitest';

const lines = async (documents, options) => (await summarize(documents, options)).text.split('\n');

test('a meeting gives its problem and its decision, with their speakers', async () => {
  const meeting = `Project Lead: Okay.
Sales Lead: Mm-hmm.
Project Lead: The supplier cannot deliver the aluminium frames before September, so the launch moves to November.
Chief Engineer: Yeah.
Sales Lead: Yeah.
Project Lead: Mm-hmm.
Chief Engineer: Steel frames would arrive in June but they add two kilograms to every bicycle.
Sales Lead: Okay.
Project Lead: Yeah.
Chief Engineer: Mm-hmm.
Sales Lead: Our dealers told us that weight matters more to buyers than an early date.
Chief Engineer: Okay.
Project Lead: Right, okay.
Sales Lead: Oh yeah.
Chief Engineer: Uh-huh.
Project Lead: Then we keep aluminium and I will tell the board about the delay on Friday.
Sales Lead: Right.
Chief Engineer: Yeah, okay.
Project Lead: Um.`;
  expect(await lines(meeting, { words: 35 })).toEqual([
    expect.stringMatching(/^Project Lead: The supplier cannot deliver/),
    expect.stringMatching(/^Project Lead: Then we keep aluminium/),
  ]);
});

test('a support chat gives its problem and its outcome', async () => {
  const chat = `Agent: Hello! How can I help you?
Customer: my kettle arrived cracked and i want my money back
Agent: sorry about that, may I have your user name, email address and order number please?
Customer: Username: buyer1
Customer: buyer1@example.com
Customer: Order number: 1000
Agent: the refund is approved and will reach your card in three days
Customer: thanks
Agent: Is there anything else I can help you with?
Customer: no`;
  const [problem, outcome] = [
    /^Customer: my kettle arrived cracked/,
    /^Agent: the refund is approved/,
  ].map((pattern) => expect.stringMatching(pattern));
  expect(await lines(chat, { sentences: 3 })).toEqual([problem, outcome]);
  expect(await lines(chat, { words: 40 })).toEqual([problem, outcome]);
});

test('a paper gives its method and its result, and points at no figure', async () => {
  const paper = `# Faster tide tables

## Abstract

We present a method that predicts tides from a single gauge. It halves the error of the standard tables.

Keywords tide prediction, harmonic analysis, tide gauges.

## Method

Figure 2 shows the tide gauge. The harmonic analysis uses one year of readings from the tide gauge. Tide prediction then takes one second.

## References

[1] A. Author. Harmonic Analysis for Tide Prediction from Tide Gauges. Journal of Tides, 2001.`;
  const { text } = await summarize(paper, { words: 35 });
  expect(text).toMatch(/We present a method.*\nIt halves the error/);
  expect(text).not.toMatch(/Figure|Keywords|Journal/);
});

test.each([26, 500])('doses that differ in a number are both kept in %i words', async (words) => {
  const doses = `Adults may take up to 4 tablets a day with water after meals.
Children may take up to 2 tablets a day with water after meals.
Keep the box in a dry place.`;
  expect((await summarize(doses, { query: 'tablets a day', words })).text).toMatch(
    /4 tablets.*\n.*2 tablets/,
  );
});

test('the same words from another speaker are no repeat', async () => {
  const votes =
    'Ann: I vote for the new pier.\nBob: I vote for the new pier.\nCy: I vote against it.';
  expect(await lines(votes, { query: 'vote', words: 100 })).toHaveLength(3);
});

test.each([
  ['Varga retired in 1931.', 'When did Varga retire?'],
  ['But he retired in 1931.', 'year retired'],
])('the sentence that answers a query is kept: %s', async (answer, query) => {
  const text = `The inventor moved to the capital as a young man and opened a workshop beside the river. His firm built electric motors for trams, lifts and mills in more than twenty countries. ${answer} The workshop was later turned into a museum that shows early machines to the public.`;
  for (const budget of [{ sentences: 1 }, { words: 20 }, { words: 500 }]) {
    expect(await lines(text, { query, ...budget })).toContain(answer);
  }
});

test('a title counts toward the query', async () => {
  const documents = [
    { title: 'Maple kettle', text: 'The warranty lasts for two years.' },
    { title: 'Birch toaster', text: 'The warranty lasts for five years.' },
  ];
  expect(await lines(documents, { query: 'Birch toaster warranty', sentences: 1 })).toEqual([
    documents[1].text,
  ]);
});

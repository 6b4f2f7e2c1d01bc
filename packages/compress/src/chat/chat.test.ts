import { countWords } from '@theta/text/light';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compress, compressChat } from '../index.js';

const user = (content) => ({ role: 'user', content });
const assistant = (content) => ({ role: 'assistant', content });
const system = { role: 'system', content: 'You plan trips.' };
const smallTalk = ['tea', 'jazz', 'chess', 'moss', 'kites', 'clay'].flatMap((topic) => [
  user(`Tell me about ${topic}.`),
  assistant(`People have enjoyed ${topic} for ages. Many books describe ${topic} well.`),
]);
const cities = ['Oslo', 'Lima', 'Pune', 'Cork', 'Graz', 'Kobe'].map((city, rain) => ({
  city,
  rain,
  sky: 'grey and low',
}));
const toolTurns = {
  openai: (id) => [
    {
      role: 'assistant',
      content: null,
      tool_calls: [id, `${id}b`].map((own) => ({ id: own, function: { name: 'weather' } })),
    },
    { role: 'tool', tool_call_id: id, content: JSON.stringify(cities) },
    { role: 'tool', tool_call_id: `${id}b`, content: 'No alerts were issued today.' },
  ],
  anthropic: (id) => [
    assistant([
      { type: 'text', text: 'Let me look.' },
      { type: 'tool_use', id, name: 'weather', input: {} },
    ]),
    user([
      {
        type: 'tool_result',
        tool_use_id: id,
        content: [{ type: 'text', text: JSON.stringify(cities) }],
      },
    ]),
  ],
  'ai-sdk': (id) => [
    assistant([{ type: 'tool-call', toolCallId: id, toolName: 'weather', input: {} }]),
    {
      role: 'tool',
      content: [{ type: 'tool-result', toolCallId: id, output: { type: 'json', value: cities } }],
    },
  ],
};

test('a history that fits comes back as it is, through compress too', async () => {
  const messages = [system, ...smallTalk];
  const result = await compress(messages, { budget: 1000 });
  expect(result.messages.every((message, i) => message === messages[i])).toBe(true);
  expect(result.messages).toHaveLength(messages.length);
});

test('older turns go first', async () => {
  const messages = [system, ...smallTalk, user('Go on.')];
  const result = await compressChat(messages, { budget: 7 + 3 * 17 });
  expect(result.messages).toEqual([system, ...messages.slice(-7)]);
});

test('an old fact that the last message needs outlives newer small talk', async () => {
  const fact = [user('Nice day. My passport number is X4417.'), assistant('Noted.')];
  const { text } = await compressChat(
    [system, ...fact, ...smallTalk, user('What is my passport number?')],
    { budget: 50 },
  );
  expect(text).toContain('X4417');
  expect(text).not.toContain('jazz');
});

test.each([
  'Actually, make that Friday.',
  'Sorry, that was wrong. It should be Friday.',
  'My flight to Lima leaves on Friday.',
  'Nein, doch lieber Friday.',
])('"%s" outlives what it corrects, at any budget', async (correction) => {
  const messages = [
    ...[
      user('My flight to Lima leaves on Tuesday.'),
      assistant('Your Lima flight leaves on Tuesday, then.'),
    ],
    ...[
      user(correction),
      assistant('Noted.'),
      ...smallTalk,
      user('When does my flight to Lima leave?'),
    ],
  ];
  for (let budget = 10; budget < 140; budget += 3) {
    const { text } = await compressChat(messages, { budget });
    if (text.includes('Tuesday') || budget > 70) expect(text).toContain('Friday');
  }
});

test.each(Object.keys(toolTurns))(
  '%s: calls stay with their results, within any budget',
  async (format) => {
    const turn = fc.oneof(
      fc.nat(5).map((i) => () => smallTalk.slice(2 * i, 2 * i + 2)),
      fc.constant((id) => [
        user('How is the weather?'),
        ...toolTurns[format](id),
        assistant('It is grey.'),
      ]),
    );
    const law = async (turns, budget) => {
      const last = user('How much rain is there in Pune?');
      const messages = [system, ...turns.flatMap((make, i) => make(`call${i}`)), last];
      const result = await compressChat(messages, { budget });
      expect(countWords(result.text)).toBeLessThanOrEqual(budget);
      expect([result.messages[0], result.messages[1].role, result.messages.at(-1)]).toEqual([
        system,
        'user',
        last,
      ]);
      const ids = JSON.stringify(result.messages).match(/"call\d+b?"/g) ?? [];
      for (const id of ids) expect(ids.filter((other) => other === id)).toHaveLength(2);
      for (const { content } of result.messages)
        expect(content === null || content.length > 0).toBe(true);
    };
    await fc.assert(
      fc.asyncProperty(fc.array(turn, { maxLength: 6 }), fc.integer({ min: 12, max: 120 }), law),
      { numRuns: 60 },
    );
  },
);

test.each(Object.keys(toolTurns))(
  '%s: a last result that is too long is cut to what was asked',
  async (format) => {
    const messages = [system, user('How much rain is there in Pune?'), ...toolTurns[format]('a')];
    const { originalCost } = await compressChat(messages, { budget: { chars: 1e6 } });
    const result = await compressChat(messages, { budget: { chars: originalCost - 210 } });
    expect(result.messages).toHaveLength(messages.length);
    expect(result.text).toContain('[{"city":"Pune","rain":2,"sky":"grey and low"}]');
    expect(result.warnings).toHaveLength(1);
  },
);

test('a last message that is too long keeps its question, and the answer to it', async () => {
  const notes = smallTalk.map(({ content }) => content);
  const text = [
    ...notes.slice(0, 6),
    'The gate code is 4417.',
    ...notes.slice(6),
    'What is the gate code?',
  ].join(' ');
  const result = await compressChat([system, user(text)], { budget: 20 });
  expect(result.text).toMatch(/4417.*What is the gate code\?$/);
});

test('a picture costs its name, not its bytes', async () => {
  const picture = user([{ type: 'image', image: 'A'.repeat(9999) }]);
  expect((await compressChat([picture], { budget: { chars: 20 } })).text).toBe('user: [image]');
});

test('an empty result says why, and bad input is named', async () => {
  expect((await compressChat([], { budget: 5 })).empty.reason).toBe('no-input');
  expect((await compressChat([system, user('Hello there.')], { budget: 5 })).empty).toEqual({
    reason: 'pinned-over-budget',
    message: 'The system messages and the last request cost 7, and the budget is 5.',
  });
  await expect(compressChat([system, { role: 'user', parts: [] }], { budget: 5 })).rejects.toThrow(
    'messages[1]',
  );
});

test('a correction in the same message counts too', async () => {
  const said = user('My flight leaves on Tuesday. The hotel has a pool. No, wait, Friday.');
  const messages = [said, ...smallTalk, user('When does my flight leave?')];
  expect((await compressChat(messages, { budget: 45 })).text).toMatch(/Tuesday.*Friday/);
});

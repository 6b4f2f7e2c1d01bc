// Each library's main job, with nothing but what installing that library brings. `load` is `import`
// or `require`. The install check runs these in Node, and the browser test in Chromium.

const STORM = 'A storm closed the harbour on Monday.';
const documents = [
  `${STORM} The bakery won a prize for its bread.`,
  `${STORM} Dr. Lee expects calm weather by Friday.`,
];

function same(actual, expected) {
  const [got, wanted] = [actual, expected].map((value) => JSON.stringify(value));
  if (got !== wanted) throw new Error(`Expected ${wanted}, and got ${got}.`);
}

async function knapsack(solver) {
  const { status, values } = await solver.solve({
    variables: [7, 5, 5].map((weight) => ({ weight, upper: 1, kind: 'integer' })),
    constraints: [{ variables: [0, 1, 2], coefficients: [6, 5, 5], upper: 10 }],
  });
  same([status, values.map(Math.round)], ['optimal', [0, 1, 1]]);
}

export const jobs = {
  async core(load) {
    const { linearObjective } = await load('@theta/core');
    same(linearObjective([7, 5, 5]).evaluate([0, 2]), 12);
  },

  async text(load) {
    for (const entry of ['@theta/text', '@theta/text/light']) {
      same((await load(entry)).prepare({ documents }).sentences().length, 4);
    }
    same((await load('@theta/text')).tag('Boats sank.')[1].lemma, 'sink');
  },

  async scoring(load) {
    const topic = (await load('@theta/text')).prepare({ documents });
    const { bindScorer } = await load('@theta/core');
    const { thetas } = await load('@theta/scoring');
    for (const name of ['default', 'js-1', 'lsa']) {
      const theta = await bindScorer(thetas[name].value(), topic);
      same([name, theta.score(STORM) > theta.score('Cats purr.')], [name, true]);
    }
  },

  async optimizers(load) {
    const { auto } = await load('@theta/optimizers');
    const objective = { evaluate: (chosen) => chosen.reduce((sum, i) => sum + [7, 5, 5][i], 0) };
    same((await auto({ costs: [6, 5, 5], budget: 10, objective })).selection, [1, 2]);
  },

  'solver-glpk': async (load) => knapsack((await load('@theta/solver-glpk')).glpk),

  'solver-highs': async (load) => knapsack((await load('@theta/solver-highs')).highs),

  async metrics(load) {
    const { createMetric, rouge } = await load('@theta/metrics');
    for (const compat of [undefined, 'rouge-1.5.5', 'rouge-score']) {
      const { scores } = rouge('The ferries left.', 'The ferry left early.', {
        compat,
        stem: true,
      });
      same(scores['rouge-1'].recall, 0.75);
    }
    const topic = (await load('@theta/text/light')).prepare({ references: [STORM] });
    const peak = (await createMetric('peak')).bind(topic);
    same(peak.score(STORM) > peak.score('Cats purr.'), true);
  },

  async 'vectors-en'(load) {
    same((await load('@theta/vectors-en')).vectors('harbour').length, 100);
  },

  async s3(load) {
    const { s3 } = await load('@theta/s3');
    same(s3(STORM, STORM).pyramid > s3('Cats purr.', STORM).pyramid, true);
  },

  async 'meta-eval'(load) {
    const { correlate } = await load('@theta/meta-eval');
    const [metric, people] = [
      [1, 2, 3],
      [1, 3, 2],
    ].map((column) => column.map((x) => [x]));
    same(
      correlate(metric, people, { level: 'system', coefficient: 'pearson' }).value.toFixed(3),
      '0.500',
    );
  },

  async learn(load) {
    const { train } = await load('@theta/learn');
    const summaries = [STORM, documents[0], 'Cats purr.'].map((text, i) => ({
      system: `system-${i}`,
      text,
      judgments: { quality: 3 - i },
    }));
    const options = { target: 'quality', method: 'linear', validate: false };
    const model = await train([{ id: 'storm', documents, summaries }], options);
    const topic = (await load('@theta/text')).prepare({ documents });
    const theta = (await load('@theta/scoring')).fromModel(model).bind(topic);
    same(theta.score(STORM) > theta.score('Cats purr.'), true);
  },

  async summarize(load) {
    const { summarize } = await load('@theta/summarize');
    same((await summarize(documents, { words: 7 })).text, STORM);
  },

  async readers(load) {
    const { parseDocument } = await load('@theta/readers');
    const { title, text, blocks } = await parseDocument(`# Storm\n\n${STORM}`, { name: 'a.md' });
    same([title, text.slice(blocks.at(-1).start, blocks.at(-1).end)], ['Storm', STORM]);
  },

  async compress(load) {
    const { compress } = await load('@theta/compress');
    const { text } = await compress(documents, { query: 'Who won a prize?', budget: 8 });
    same(text.trim(), 'The bakery won a prize for its bread.');
  },

  async evaluate(load) {
    const { resultsOf, scoreDataset } = await load('@theta/evaluate');
    const topic = {
      id: 'storm',
      references: [STORM],
      summaries: [{ system: 'copy', text: STORM }],
    };
    same(resultsOf(await scoreDataset([topic], ['rouge-2'])).means[0].score, 1);
  },

  async neural(load) {
    // With no model at hand, this shows that the package loads and looks for one.
    const { bertscore } = await load('@theta/neural');
    const refusal = await bertscore({ model: './none' }).catch(String);
    same(/neither a folder/.test(refusal), true);
  },

  async datasets(load) {
    const { readDocuments, readTopics, writeAtomically } = await load('@theta/datasets');
    await writeAtomically('topics.csv', `document,reference\n${documents[0]},${STORM}\n`);
    same((await readTopics('topics.csv').next()).value.references[0].text, STORM);
    for (const [file, text, expected = STORM] of [
      ['a.md', `**${STORM}**`],
      ['a.html', `<p>${STORM}</p>`],
      ['a.srt', `1\n00:00:01,000 --> 00:00:04,000\n${STORM}\n`],
      [
        'a.eml',
        `From: ann@example.org\nDate: 4 May 2026 10:00 +0000\n\n${STORM}\n`,
        `ann@example.org: ${STORM}`,
      ],
    ]) {
      await writeAtomically(file, text);
      same((await readDocuments([file]))[0].text.trim(), expected);
    }
    // Each of these formats loads libraries of its own.
    const reports = await readDocuments(['report.pdf', 'report.docx', 'pdf-cjk.pdf']);
    same(
      reports.map(({ text }) => /\p{L}{3}/u.test(text)),
      [true, true, true],
    );
  },
};

import type { Documents } from './page/documents.js';
import { find } from './page/dom.js';
import { Panel } from './page/panel.js';
import { amountOf, type Settings } from './page/settings.js';
import { contextView } from './views/context.js';
import { metricsView } from './views/metrics.js';
import type { ResultView } from './views/parts.js';
import { summaryView } from './views/summary.js';
import { supportView } from './views/support.js';
import type { Work } from './work/work.js';
import type { Evaluation } from './worker/jobs.js';
import { Runner } from './worker/runner.js';

/** How long typing must pause before a job starts, in milliseconds. */
const PAUSE = 200;

/** Runs the chosen job and the metrics, each in a worker, and shows what they give. */
export class Results {
  readonly runner = new Runner();
  readonly panel = new Panel(find('#result'));
  private readonly metricsRunner = new Runner();
  private readonly metricsPanel = new Panel(find('#metrics'));
  private timer?: number;

  constructor(private readonly documents: Documents) {}

  /** Requests a new result, and cancels running jobs, whose input is out of date. */
  request(work: Work, settings: Settings): void {
    this.runner.cancel();
    this.metricsRunner.cancel();
    this.panel.wait('Working…');
    this.metricsPanel.wait('');
    clearTimeout(this.timer);
    this.timer = window.setTimeout(async () => {
      const view = await this.run(work, settings).catch(
        (error: Error): ResultView => ({ error: error.message }),
      );
      this.documents.mark(view.places ?? []);
      this.panel.show(view);
      await this.score(view.summary, work.reference, settings);
    }, PAUSE);
  }

  private async run(work: Work, settings: Settings): Promise<ResultView> {
    const documents = work.documents.map(({ title, text, blocks }) => ({ title, text, blocks }));
    if (documents.every(({ text }) => text.trim() === ''))
      return { status: 'Paste or drop a document to begin.' };
    const reveal = this.documents.reveal.bind(this.documents);
    const language = settings.language || undefined;
    switch (settings.job) {
      case 'summarize': {
        const { theta, optimizer, unit, amount } = settings;
        const background = work.background.trim() ? [work.background] : undefined;
        const options = {
          theta,
          optimizer,
          language,
          background,
          query: work.query.trim() || undefined,
        };
        return summaryView(
          await this.runner.run('summarize', documents, unit, amountOf(amount, unit), options),
          reveal,
        );
      }
      case 'compress': {
        const options = {
          budget: amountOf(settings.tokens, 'tokens'),
          language,
          query: work.question.trim() || undefined,
        };
        return contextView(await this.runner.run('compress', documents, options), reveal);
      }
      case 'check':
        if (work.candidate.trim() === '') return { status: 'Paste a summary to check.' };
        return supportView(
          await this.runner.run('check', documents, work.candidate, language),
          reveal,
        );
    }
  }

  /** If S3 fails, the other scores are still shown. */
  private async score(
    summary: string | undefined,
    reference: string,
    settings: Settings,
  ): Promise<void> {
    if (!summary || reference.trim() === '')
      return this.metricsPanel.show({ status: 'The scores need a summary and a reference.' });
    const evaluations: Evaluation[] = [];
    let error: string | undefined;
    try {
      evaluations.push(
        await this.metricsRunner.run(
          'evaluate',
          summary,
          reference,
          settings.language || undefined,
        ),
      );
      if (settings.s3) evaluations.push(await this.metricsRunner.run('s3', summary, reference));
    } catch (cause) {
      error = (cause as Error).message;
    }
    this.metricsPanel.show({ ...(evaluations.length > 0 && metricsView(evaluations)), error });
  }
}

/** The content of results.json: everything that the report is rendered from. */
export interface Results {
  readonly format: string;
  readonly version: number;
  /** A hash of the sections without their timings, equal for runs with equal findings. */
  readonly digest: string;
  readonly datasets: readonly DatasetFacts[];
  readonly sections: readonly Section[];
  readonly failures: readonly TaskFailure[];
  /** Runs of version 0.1 lack these two. */
  readonly skips?: readonly Skip[];
  readonly leaders?: readonly Leader[];
  /** The signature of every scorer that was used. */
  readonly signatures: readonly string[];
  readonly plugins: readonly { readonly file: string; readonly hash: string }[];
  readonly versions: Versions;
  readonly run: RunFacts;
}

/** The version of the app and of each `@theta` package that it uses. */
export type Versions = Readonly<Record<string, string>>;

/** A data set, as the report describes it. */
export interface DatasetFacts {
  readonly name: string;
  readonly hash: string;
  readonly topics: number;
  /** How many topics its file has, if `--topics` drew fewer. */
  readonly drawnFrom?: number;
  readonly systems: number;
  /** Groups of systems with the same summaries. Only the first of each is used. */
  readonly identical?: readonly (readonly string[])[];
  /** The judgments that differ between two systems in some topic. */
  readonly judgments: readonly string[];
  /** The word budget for topics that have none. */
  readonly words: number;
  /** The topics give a budget. If not, `words` is the usual length of their summaries. */
  readonly hasBudget: boolean;
  /** Where the data comes from, if its topics say so. */
  readonly provenance?: string;
}

/** How the run was executed. None of this affects the findings. */
export interface RunFacts {
  readonly finished: string;
  readonly seconds: number;
  readonly machine: string;
  readonly workers: string;
  readonly tasks: { readonly computed: number; readonly reused: number; readonly failed: number };
}

/** Tasks that failed in the same way. */
export interface TaskFailure {
  readonly dataset: string;
  readonly task: string;
  readonly topics: readonly string[];
  /** The message of the first. */
  readonly message: string;
}

/** A topic that some methods cannot handle, such as one in which no sentence fits the budget. */
export interface Skip {
  readonly dataset: string;
  readonly topic: string;
  readonly tasks: readonly string[];
  readonly reason: string;
}

/** The kinds of thing that the studies rank. */
export type Role = 'θ' | 'optimizer' | 'metric' | 'summarizer';

/** The best in one role on one data set, over all the studies. */
export interface Leader {
  readonly dataset: string;
  readonly role: Role;
  readonly measure: string;
  readonly topics: number;
  readonly best: Mean;
  readonly next?: Mean;
  /** The p-value of a paired t-test between `best` and `next`. */
  readonly p?: number;
  /** The best of the pretrained candidates, which are not ranked with the others. */
  readonly trained?: Mean;
}

/** A named mean over topics. */
export interface Mean {
  readonly name: string;
  readonly mean: number;
}

/** One study on one data set. */
export interface Section extends Findings {
  readonly study: string;
  readonly dataset: string;
  readonly status: 'done' | 'skipped' | 'failed';
}

/** What a study found. */
export interface Findings {
  /** How it was found, or why the study did not run. */
  readonly notes: readonly string[];
  readonly claims: readonly Claim[];
  readonly exhibits: readonly TableOrFigure[];
}

/** A claim of the thesis, with the result of a paired test over topics. */
export interface Claim {
  readonly says: string;
  /** The table or figure that makes it. */
  readonly source: string;
  /** What the thesis printed, and on what data. */
  readonly printed?: string;
  /** `holds` and `reversed` are significant at 0.05, each in its direction. */
  readonly verdict: 'holds' | 'reversed' | 'not shown';
  readonly measure: string;
  /** Whether the claim is that the first mean is higher than the second, or lower. */
  readonly expected: 'higher' | 'lower';
  readonly first: Mean;
  readonly second: Mean;
  readonly difference: Estimate;
  readonly p: number;
  /** Topics that share a document count as one. */
  readonly topics: number;
}

/** A value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
}

/** A table or a chart. */
export type TableOrFigure = Table | Figure;

interface Captioned {
  /** Names its files. Unique among a section's tables, and among its charts. */
  readonly id: string;
  readonly title: string;
  /** The caption: a sentence or two on how to read it. */
  readonly reading: string;
  /** It shows timings, which differ from run to run. */
  readonly timed?: boolean;
}

export interface Table extends Captioned {
  readonly columns: readonly Column[];
  readonly rows: readonly (readonly Cell[])[];
}

/** A column's name and, for numbers, its decimals (default 3) or `p` for p-values. */
export interface Column {
  readonly name: string;
  readonly digits?: number | 'p';
}

export type Cell = string | number | Estimate | null | undefined;

export interface Figure extends Captioned {
  /** `grid` prints each value in its cell; `surface` only colours it. */
  readonly chart:
    | 'intervals'
    | 'bars'
    | 'lines'
    | 'curves'
    | 'scatter'
    | 'matrix'
    | 'grid'
    | 'surface';
  /** The titles of the axes. */
  readonly x?: string;
  readonly y?: string;
  readonly points: readonly Point[];
}

/** A mark of a chart. Series, panels and named positions keep the order that they come in. */
export interface Point {
  readonly x: number | string;
  readonly y: number | string;
  readonly value?: number;
  readonly low?: number;
  readonly high?: number;
  readonly series?: string;
  readonly panel?: string;
  /** In a `matrix` of scatter plots: the variables on the x and y axes. */
  readonly column?: string;
  readonly row?: string;
}

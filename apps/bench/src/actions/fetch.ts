import { InputError, OptionError, pick, ThetaError, type Topic } from '@theta/core';
import { writeAtomically } from '@theta/datasets';
import { note, print, toJson } from '@theta/kit/terminal';
import { sources } from '../fetch/catalogue.js';

interface FetchFlags {
  readonly out?: string;
  readonly baseUrl?: string;
}

/** The download timeout of one file, in milliseconds. The largest file is a few megabytes. */
const TIMEOUT = 120_000;

export async function fetchDataset(name: string, flags: FetchFlags): Promise<void> {
  const source = await pick(sources, 'data set', name)();
  const { out = `${name}.jsonl`, baseUrl = source.base } = flags;
  if (!/^https?:\/\/[^@]+$/.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new OptionError('--base-url must be an http or https address, without a password.');
  }
  let topics: Topic[];
  try {
    topics = await source.convert((path) => download(`${baseUrl.replace(/\/$/, '')}/${path}`));
    if (topics.length === 0 || !topics.every(isWhole))
      throw new Error('a text or a score is missing');
  } catch (cause) {
    if (cause instanceof ThetaError) throw cause;
    throw new InputError(
      `This is not ${name} as its authors published it (${(cause as Error).message}).`,
      {
        place: baseUrl,
        cure: 'If their files have moved, give --base-url.',
        cause,
      },
    );
  }
  const lines = topics.map((topic) => `${toJson({ ...topic, provenance: source.credit })}\n`);
  await writeAtomically(out, lines);
  note(`Wrote ${topics.length} topics. ${source.note}\nPlease credit ${source.credit}`);
  if (out !== '-') await print(out);
}

async function download(url: string): Promise<Buffer> {
  note(`Fetching ${url}`);
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    throw new InputError(`The download failed (${cause?.code ?? cause?.message ?? message}).`, {
      place: url,
      cure: 'Check the network, or give a mirror with --base-url.',
    });
  }
}

function isWhole({ id, summaries = [] }: Topic): boolean {
  return summaries.every(
    ({ system, text, judgments = {} }) =>
      [id, system, text].every((field) => typeof field === 'string') &&
      Object.values(judgments).every(Number.isFinite),
  );
}

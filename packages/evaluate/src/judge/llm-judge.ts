import {
  batchScorer,
  checkNames,
  checkNumber,
  fingerprint,
  InputError,
  type Measurement,
  type Need,
  OptionError,
  type ScoreRequest,
  type Scorer,
  sign,
} from '@theta/core';
import { version } from '../../package.json';
import { ChatEndpoint } from './endpoint.js';
import { instructions, material, readAnswer, responseFormat } from './prompt.js';
import { type Rubric, resolveRubric } from './rubrics.js';

/** The options of `llmJudge`. */
export interface JudgeOptions {
  /** The base address of an OpenAI-compatible API, up to `/v1`. There is no default. */
  readonly url: string;
  /** The model's name, as the server knows it. */
  readonly model: string;
  /** `relevance` (the default), `consistency`, `coherence`, `fluency`, or your own. */
  readonly rubric?: string | Rubric;
  /** The environment variable that holds the key, if one is needed. Default `THETA_JUDGE_KEY`. */
  readonly keyEnv?: string;
  /** The maximum number of concurrent requests. Default 4. */
  readonly concurrency?: number;
  /** Default `llm-judge`. */
  readonly name?: string;
}

/** A language model as a scorer: one request for each summary, answered with a score and a reason. */
export function llmJudge(options: JudgeOptions): Scorer {
  checkNames(options, ['url', 'model', 'rubric', 'keyEnv', 'concurrency', 'name']);
  const { url, model, rubric: chosen = 'relevance', name = 'llm-judge' } = options;
  const { keyEnv = 'THETA_JUDGE_KEY', concurrency = 4 } = options;
  if (!url || !model) {
    throw new OptionError(`${name} needs the address of a server, and the name of a model there.`, {
      cure: 'Give --judge-url and --judge-model (in llmJudge, url and model). There is no default.',
    });
  }
  if (!/^[A-Z_][A-Z\d_]*$/i.test(keyEnv)) {
    throw new OptionError("Give the name of the key's environment variable, and not the key.");
  }
  checkNumber('concurrency', concurrency, { min: 1, max: 256, integer: true });
  const rubric = resolveRubric(chosen);
  const endpoint = new ChatEndpoint(url, keyEnv);
  const system = instructions(rubric);

  async function judge(request: ScoreRequest, signal?: AbortSignal): Promise<Measurement> {
    if (request.text.trim() === '') {
      return {
        score: rubric.scale[0],
        warnings: ['The summary is empty, so it has the lowest score.'],
      };
    }
    const parts = chosen === 'relevance' ? partsForRelevance(request) : rubric.shows;
    const messages = [
      { role: 'system', content: system },
      { role: 'user', content: material(request, parts) },
    ];
    const body = { model, messages, temperature: 0, response_format: responseFormat(rubric) };
    const measurement = readAnswer(await endpoint.complete(body, signal), rubric);
    const warnings = [...endpoint.refused].map(
      (field) => `The server refuses "${field}", so ${name} asked without it.`,
    );
    return warnings.length > 0 ? { ...measurement, warnings } : measurement;
  }

  return batchScorer({
    name,
    needs: rubric.needs,
    uses: rubric.shows.filter((part) => !rubric.needs.includes(part)),
    signature: sign(name, {
      model,
      rubric: typeof chosen === 'string' ? chosen : 'own',
      prompt: fingerprint(JSON.stringify([system, rubric.shows])),
      // Local servers accept any model name, so the address is part of the signature.
      server: fingerprint(endpoint.address),
      version,
    }),
    threads: 'main',
    // One text per batch, so that each answer is cached as soon as it arrives.
    batchSize: 1,
    concurrency,
    timeout: 300,
    measureBatch: (requests, { signal } = {}) =>
      Promise.all(requests.map((request) => judge(request, signal))),
  });
}

/** Relevance is judged against the documents, or else against the references. */
function partsForRelevance({ topic }: ScoreRequest): Need[] {
  if (topic.documents.length > 0) return ['documents', 'query'];
  if (topic.references.length > 0) return ['references', 'query'];
  throw new InputError('Relevance needs "documents" or "references", and this topic has neither.');
}

import { checkNames, fingerprint, OptionError, type Settings, sign } from '@theta/core';
import { shippedAnswerModel } from '@theta/scoring/answers';
import { version } from '../package.json';
import type { Meter } from './meter.js';
import type { CommonOptions } from './types.js';

const KINDS: Readonly<Record<string, string>> = {
  query: 'string',
  mark: 'string',
  language: 'string',
  separator: 'string',
  relevance: 'function',
  render: 'function',
};

/** Refuses options that are unknown or of the wrong type. `own` names those that are not common. */
export function checkOptions(options: CommonOptions, own: readonly string[]): void {
  checkNames(options, ['budget', 'cost', 'query', 'mark', 'relevance', 'language', ...own]);
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || typeof value === (KINDS[name] ?? typeof value)) continue;
    throw new OptionError(`"${name}" must be a ${KINDS[name]}.`);
  }
}

export function signatureOf(
  { query, mark, language, relevance }: CommonOptions,
  { unit }: Meter,
  limit: number,
  more: Settings,
): string {
  return sign('compress', {
    theta: sign('answer', { weights: shippedAnswerModel().weights }),
    relevance: relevance && (relevance.id ?? 'custom'),
    [unit]: limit,
    query: query && fingerprint(query),
    mark: mark && fingerprint(mark),
    language,
    ...more,
    version,
  });
}

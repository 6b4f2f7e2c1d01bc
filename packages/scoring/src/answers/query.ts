import type { PreparedTopic } from '@theta/core';
import { getLanguage } from '@theta/text/light';
import { tokensOf } from './tokens.js';

/** One of the query's distinct content words. */
export interface Term {
  readonly word: string;
  /** It frames the request, and the answer need not repeat it. */
  readonly isFraming: boolean;
}

const FRAMING = `name named called term type types kind kinds sort example examples mean means meaning
  year date happen happened happens reason many main key points point idea ideas gist takeaways
  overview summary summarize summarise tldr describe explain tell give get need want list show provide include
  discuss discussed discussion compare please briefly brief short whole document documents text
  article page context lecture talk meeting conversation thread paper report story chapter
  zusammenfassung fasse zusammen résume résumé resume resumen riassumi resuma`;
/** Time and memory grow with terms × sentences, so a longer query keeps its rarest terms. */
const MOST_TERMS = 64;

let framing: Set<string> | undefined;

export function termsOf(topic: PreparedTopic): Term[] {
  const { sentences, labels, stop, read } = tokensOf(topic);
  const { stem } = getLanguage(topic.language);
  const words = read(topic.query ?? '');
  const content = words.filter((id) => !stop[id]);
  // "The Who" and "to be or not to be" have only stop words.
  const byStem = new Map(
    (content.length > 0 ? content : words).map((id) => [stem(labels[id]), id]),
  );
  const ids = [...byStem.values()];
  if (ids.length > MOST_TERMS) {
    const counts = new Int32Array(labels.length);
    for (const own of sentences) for (const id of own) counts[id]++;
    ids.sort((a, b) => (counts[a] || 2 ** 31) - (counts[b] || 2 ** 31)).length = MOST_TERMS;
  }
  framing ??= new Set(FRAMING.split(/\s+/));
  return ids.map((id) => ({ word: labels[id], isFraming: Boolean(framing?.has(labels[id])) }));
}

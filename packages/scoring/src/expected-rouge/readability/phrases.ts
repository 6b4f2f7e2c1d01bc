// English wording that shows what a sentence is for.
import type { Sentence } from '@theta/core';

/** A pattern for any of the patterns between semicolons. */
export function anyOf(phrases: string): string {
  return `(?:${phrases
    .trim()
    .split(/\s*;\s*/)
    .join('|')})`;
}

const BACKCHANNEL = new RegExp(
  `^(?:\\W*\\b${anyOf(`
    ok(?:ay)?; y(?:ea|es|eah|ep|up); no(?:pe)?; m+; h+m+; [ue][hmr]+; huh; [ao]h+; right; alright; all right;
    sure; well; so; and; good; great; fine; cool; nice; exactly; indeed; wow; sorry; please; really;
    of course; i see; i know; got it; that'?s (?:it|right|true|good|fine|great); hi; hey; hello; bye; goodbye`)}\\b)+\\W*$`,
  'i',
);

/** It must come early in its sentence. */
const COURTESY = new RegExp(
  `^\\W*(?:[\\w']+\\W+){0,4}${anyOf(`
    (?:how|what) (?:can|may) i (?:help|assist|do for); anything else (?:i|we|that i) (?:can|could|may);
    (?:may|can|could) (?:i|we) (?:please )?(?:have|get|take) your; (?:thanks|thank you)(?: (?:very|so) much| a lot)?(?: for| in advance|\\W*$|, );
    good (?:morning|afternoon|evening|night)[,.!]; welcome (?:to|back|every); you'?re welcome; how are you;
    (?:nice|glad|good|pleased) to (?:meet|see|hear from) you; have a (?:nice|good|great|lovely) (?:day|evening|weekend);
    hope (?:this|that|it) helps; (?:best|kind) regards; let (?:me|us) know if; any help (?:would|will|is);
    (?:one|just a) (?:moment|second|minute)\\W*(?:please|$); see you (?:later|soon|then|tomorrow|next)`)}`,
  'i',
);
/** Longer sentences say something beside their courtesy. */
const COURTESY_LENGTH = 110;

/** A detail given for the record: "Order number: 1000", or an address on its own. */
const FORM_FIELD = /^(?:[\w -]{2,20}: ?\S+|\S+@\S+|[\d ()+-]{5,})$/;

const EXHIBIT =
  '(?:fig(?:ures?|s?\\.)|tables?|sections?|appendix|equations?|algorithm|listing|§) ?\\(?(?:\\d|[B-H]\\b)';
/** It is about a figure, a table or another part of the document, or leads into one. */
const ABOUT_EXHIBIT = new RegExp(
  anyOf(`
    ^(?:\\w+,? ){0,3}${EXHIBIT}; \\b(?:shown|given|presented|listed|illustrated|summari[sz]ed|reported|described) in ${EXHIBIT};
    \\b(?:organi[sz]ed|structured|proceeds) as follows; \\b(?:next|previous|following) (?:section|table|figure); :$`),
  'i',
);
/** A quick test that most sentences fail. */
const MAY_POINT = /(?:igure|ig\.|able|ection|ppendix|quation|lgorithm|isting|§|follows|:$|:\/\/)/;
const MENTIONS_EXHIBIT =
  /\b(?:Fig(?:ures?|s?\.)|Tables?|Appendix|Equation) ?\(?\d|\bSections? \d\b|https?:\/\//;

const OUTCOME = new RegExp(
  `\\b${anyOf(`
    (?:we|they|it(?: was| is|'s))(?:'ve| have| all)? (?:decided|agreed); (?:the|our) (?:final )?decision (?:is|was);
    (?:then|so),? we(?:'ll| will)? (?:keep|go|use|take|stick|drop|choose|move|stay|ship);
    (?:we(?:'ll| will|'re going|'re gonna)|let'?s) (?:go |stick )?(?:with|for); we(?:'ll| will) (?:use|keep|drop|ship|move);
    (?:is|are|has been|have been|was) (?:now )?(?:approved|adopted|carried|resolved|fixed|refunded|cancell?ed|postponed);
    i(?:'ve| have) (?:now |just )?(?:issued|refunded|cancell?ed|reset|booked|sent|processed); action items?`)}\\b`,
  'i',
);

/** Whether a sentence is a backchannel, a courtesy or a detail for the record. */
export function isSmallTalk({ text, speaker }: Sentence): boolean {
  if (text.length >= COURTESY_LENGTH) return false;
  return BACKCHANNEL.test(text) || COURTESY.test(text) || (!!speaker && FORM_FIELD.test(text));
}

/** How far a sentence rests on a figure, a table or another part of its document, from 0 to 1. */
export function pointingOf({ text }: Sentence): number {
  if (!MAY_POINT.test(text)) return 0;
  return ABOUT_EXHIBIT.test(text) ? 1 : MENTIONS_EXHIBIT.test(text) ? 0.5 : 0;
}

/** Whether a speaker states a decision, or how a matter ended. */
export function statesOutcome({ text, speaker }: Sentence): boolean {
  return speaker !== undefined && !text.endsWith('?') && OUTCOME.test(text);
}

// Implemented here because ROUGE must match two variants exactly, and because the English stemmer
// of @orama/stemmers cuts "adoption" to "adop".

/** Suffixes with their replacements, longest first where one ends another. */
type Rules = readonly (readonly [suffix: string, replacement: string])[];

function rules(list: string): Rules {
  return list.split(/\s+/).map((rule) => {
    const [suffix, replacement = ''] = rule.split('>');
    return [suffix, replacement];
  });
}

const STEP_2 = `ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble alli>al entli>ent eli>e
  ousli>ous ization>ize ation>ate ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al
  iviti>ive biliti>ble`;
const STEP_3 = 'icate>ic ative alize>al iciti>ic ical>ic ful ness';
const STEP_4 = 'al ance ence er ic able ible ant ement ou ism ate iti ous ive ize';

/**
 * Porter's English stemmer (1980), for lower-case words: as in his own release (the default), as
 * ROUGE-1.5.5 has it, or as NLTK and so rouge-score have it.
 */
export function porterStemmer(
  dialect: 'porter' | 'rouge-1.5.5' | 'nltk' = 'porter',
): (word: string) => string {
  if (dialect === 'nltk') return nltkPorter();
  const [step2, step3, step4, allOfStep4, ment, ent] = [
    `${STEP_2} logi>log`,
    STEP_3,
    STEP_4,
    `${STEP_4} ment ent`,
    'ment',
    'ent',
  ].map(rules);
  return (word) => {
    if (word.length < 3) return word;
    let stem = dropTense(dropPlural(word), /([^aeiouylsz])\1$/, endsShort);
    if (stem.endsWith('y') && hasVowel(stem, stem.length - 1)) stem = `${stem.slice(0, -1)}i`;
    stem = replace(replace(stem, step2, 0), step3, 0);
    if (dialect === 'porter') {
      return tidy(stem.endsWith('ion') ? dropIon(stem) : replace(stem, allOfStep4, 1), endsShort);
    }
    // The script's step 4 may take off three suffixes in a row.
    stem = replace(replace(stem, step4, 1), ment, 1);
    return tidy(stem.endsWith('ent') ? replace(stem, ent, 1) : dropIon(stem), endsShort);
  };
}

/** As NLTK has it by default, and so rouge-score. For words of four letters or more. */
function nltkPorter(): (word: string) => string {
  const irregular = new Map(
    rules(`skies>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning
      outings>outing outing>outing cannings>canning canning>canning howe>howe proceed>proceed
      exceed>exceed succeed>succeed`),
  );
  const [alli, step2, ogi, step3, step4] = [
    'alli>al',
    `${STEP_2} fulli>ful`,
    'ogi>og',
    STEP_3,
    `${STEP_4} ment ent`,
  ].map(rules);
  const isShort = (stem: string): boolean =>
    stem.length === 2 ? isVowel(stem, 0) && !isVowel(stem, 1) : endsShort(stem);
  return (word) => {
    const known = irregular.get(word);
    if (known) return known;
    let stem = /^.ies$/.test(word) ? word.slice(0, -1) : dropPlural(word);
    if (stem.endsWith('ied')) stem = stem.slice(0, stem.length === 4 ? -1 : -2);
    else stem = dropTense(stem, /([^aeioulsz])\1$/, isShort);
    if (stem.endsWith('y') && stem.length > 2 && !isVowel(stem, stem.length - 2)) {
      stem = `${stem.slice(0, -1)}i`;
    }
    stem = replace(stem, alli, 0);
    stem = replace(replace(stem, stem.endsWith('logi') ? ogi : step2, 0), step3, 0);
    return tidy(stem.endsWith('ion') ? dropIon(stem) : replace(stem, step4, 1), isShort);
  };
}

/** Step 1a. */
function dropPlural(word: string): string {
  if (!word.endsWith('s') || word.endsWith('ss')) return word;
  return word.slice(0, word.endsWith('sses') || word.endsWith('ies') ? -2 : -1);
}

/** Step 1b. */
function dropTense(word: string, doubled: RegExp, isShort: (stem: string) => boolean): string {
  if (word.endsWith('eed')) return measure(word, word.length - 3) > 0 ? word.slice(0, -1) : word;
  const suffix = word.endsWith('ed') ? 2 : word.endsWith('ing') ? 3 : 0;
  if (suffix === 0 || !hasVowel(word, word.length - suffix)) return word;
  const stem = word.slice(0, -suffix);
  if (/(?:at|bl|iz)$/.test(stem)) return `${stem}e`;
  if (doubled.test(stem) && !isVowel(stem, stem.length - 1)) return stem.slice(0, -1);
  return measure(stem, stem.length) === 1 && isShort(stem) ? `${stem}e` : stem;
}

/** Steps 2 to 4: the first suffix that fits is replaced if the measure before it is above `least`. */
function replace(word: string, list: Rules, least: number): string {
  const last = word.charCodeAt(word.length - 1);
  for (let i = 0; i < list.length; i++) {
    const suffix = list[i][0];
    if (suffix.charCodeAt(suffix.length - 1) !== last || !word.endsWith(suffix)) continue;
    const end = word.length - suffix.length;
    return measure(word, end) > least ? word.slice(0, end) + list[i][1] : word;
  }
  return word;
}

function dropIon(word: string): string {
  return /[st]ion$/.test(word) && measure(word, word.length - 3) > 1 ? word.slice(0, -3) : word;
}

/** Step 5. */
function tidy(word: string, isShort: (stem: string) => boolean): string {
  let stem = word;
  if (word.endsWith('e')) {
    const m = measure(word, word.length - 1);
    if (m > 1 || (m === 1 && !isShort(word.slice(0, -1)))) stem = word.slice(0, -1);
  }
  return stem.endsWith('ll') && measure(stem, stem.length) > 1 ? stem.slice(0, -1) : stem;
}

/** Porter's m: how often a consonant follows a vowel before `end`. */
function measure(word: string, end: number): number {
  let m = 0;
  let afterVowel = false;
  for (let i = 0; i < end; i++) {
    const vowel: boolean = word[i] === 'y' ? i > 0 && !afterVowel : isVowel(word, i);
    if (afterVowel && !vowel) m++;
    afterVowel = vowel;
  }
  return m;
}

function hasVowel(word: string, end: number): boolean {
  for (let i = 0; i < end; i++) if (isVowel(word, i)) return true;
  return false;
}

/** Consonant, vowel, consonant, as in "hop". */
function endsShort(stem: string): boolean {
  const last = stem.length - 1;
  if (last < 2 || 'wxy'.includes(stem[last])) return false;
  return !isVowel(stem, last - 2) && isVowel(stem, last - 1) && !isVowel(stem, last);
}

/** A "y" is a vowel after a consonant, so in a run of them every other one is. */
function isVowel(word: string, at: number): boolean {
  let i = at;
  while (i > 0 && word[i] === 'y') i--;
  const letter = word[i];
  const vowel =
    letter === 'e' || letter === 'a' || letter === 'i' || letter === 'o' || letter === 'u';
  return vowel === ((at - i) % 2 === 0);
}

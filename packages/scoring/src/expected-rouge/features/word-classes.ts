/** English words that references use more or less often than their counts in the sources suggest. */
const CLASSES = {
  article: 'the a an',
  of: 'of',
  preposition: 'in to for on by with from at after as against over into during',
  conjunction: 'and or but',
  subordinator: 'that which who whom whose if when because while where what how whether',
  be: 'is are was were be been being',
  auxiliary: 'has have had will would could may might can should do does did',
  thirdPerson: 'he she his her him they their them it its',
  speaker: 'i we you my our your me us m re ve ll t don n',
  reporting: 'said says say saying told added according asked noted spokesman spokeswoman reported',
  day: `monday tuesday wednesday thursday friday saturday sunday today yesterday tomorrow tonight
    week last ago now here earlier recent`,
  month: 'january february march april june july august september october november december',
  quantity: 'one two three four five six seven eight nine ten hundred thousand million billion',
} as const;

export type WordClass = keyof typeof CLASSES;

export const WORD_CLASSES = Object.keys(CLASSES) as readonly WordClass[];

let classes: Map<string, WordClass> | undefined;

export function classOf(word: string): WordClass | undefined {
  classes ??= new Map(
    WORD_CLASSES.flatMap((name) =>
      CLASSES[name].split(/\s+/).map((member) => [member, name] as const),
    ),
  );
  return classes.get(word);
}

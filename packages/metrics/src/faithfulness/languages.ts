/** The words of a language that decide what a sentence claims. Lists are parted by spaces. */
export interface WordLists {
  readonly negations: string;
  /** What names the agent of a passive verb. */
  readonly agent?: string;
  /** What a speaker calls themselves. */
  readonly self?: string;
  /** From 0 up; a comma parts the forms of one number. */
  readonly numbers?: string;
  /** From 20 up. */
  readonly tens?: string;
  readonly scales?: Readonly<Record<string, number>>;
}

const [HUNDRED, THOUSAND, MILLION, BILLION] = [1e2, 1e3, 1e6, 1e9];

/** By language. Others are read with no negations and with numbers in figures only. */
export const WORD_LISTS: Readonly<Record<string, WordLists>> = {
  en: {
    negations:
      "not n't no never cannot none nobody nothing nowhere neither nor without dont didnt doesnt cant isnt",
    agent: 'by',
    self: 'i',
    numbers: `zero one,first two,second,twice three,third four,fourth five,fifth six,sixth seven,seventh
      eight,eighth nine,ninth ten,tenth eleven,eleventh twelve,twelfth thirteen fourteen fifteen
      sixteen seventeen eighteen nineteen`,
    tens: 'twenty thirty forty fifty sixty seventy eighty ninety',
    scales: {
      dozen: 12,
      hundred: HUNDRED,
      thousand: THOUSAND,
      k: THOUSAND,
      million: MILLION,
      m: MILLION,
      mn: MILLION,
      billion: BILLION,
      bn: BILLION,
      b: BILLION,
      trillion: 1e12,
    },
  },
  de: {
    negations: 'nicht kein keine keinen keinem keiner keines nie niemals niemand nichts ohne weder',
    agent: 'von vom durch',
    self: 'ich',
    numbers: 'null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf',
    tens: 'zwanzig dreissig vierzig fünfzig sechzig siebzig achtzig neunzig',
    scales: {
      hundert: HUNDRED,
      tausend: THOUSAND,
      million: MILLION,
      millionen: MILLION,
      mio: MILLION,
      milliarde: BILLION,
      milliarden: BILLION,
      mrd: BILLION,
    },
  },
  fr: {
    negations: 'ne n pas jamais aucun aucune rien sans ni non',
    agent: 'par',
    self: 'je j',
    numbers: 'zéro - deux trois quatre cinq six sept huit neuf dix onze douze',
    tens: 'vingt trente quarante cinquante soixante',
    scales: {
      cent: HUNDRED,
      cents: HUNDRED,
      mille: THOUSAND,
      million: MILLION,
      millions: MILLION,
      milliard: BILLION,
      milliards: BILLION,
    },
  },
  es: {
    negations: 'no nunca jamás ningún ninguna ninguno nadie nada sin ni tampoco',
    agent: 'por',
    self: 'yo',
    numbers: 'cero - dos tres cuatro cinco seis siete ocho nueve diez once doce',
    tens: 'veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa',
    scales: { cien: HUNDRED, mil: THOUSAND, millón: MILLION, millones: MILLION },
  },
  it: {
    negations: 'non mai nessun nessuno nessuna niente nulla senza né',
    agent: 'da dal dalla dai',
    numbers: 'zero - due tre quattro cinque sei sette otto nove dieci undici dodici',
    tens: 'venti trenta quaranta cinquanta sessanta settanta ottanta novanta',
    scales: {
      cento: HUNDRED,
      mille: THOUSAND,
      mila: THOUSAND,
      milione: MILLION,
      milioni: MILLION,
      miliardo: BILLION,
      miliardi: BILLION,
    },
  },
  pt: {
    negations: 'não nunca jamais nenhum nenhuma ninguém nada sem nem',
    agent: 'por pelo pela pelos pelas',
    numbers: 'zero - dois,duas três quatro cinco seis sete oito nove dez onze doze',
    tens: 'vinte trinta quarenta cinquenta sessenta setenta oitenta noventa',
    scales: {
      cem: HUNDRED,
      mil: THOUSAND,
      milhão: MILLION,
      milhões: MILLION,
      bilhão: BILLION,
      bilhões: BILLION,
    },
  },
  nl: {
    negations: 'niet geen nooit niemand niets zonder noch',
    agent: 'door',
    self: 'ik',
    numbers: 'nul één twee drie vier vijf zes zeven acht negen tien elf twaalf',
    tens: 'twintig dertig veertig vijftig zestig zeventig tachtig negentig',
    scales: { honderd: HUNDRED, duizend: THOUSAND, miljoen: MILLION, miljard: BILLION },
  },
  ru: {
    negations: 'не нет ни никогда никто ничего без',
    numbers: 'ноль один два,две три четыре пять шесть семь восемь девять десять',
    scales: {
      тысяч: THOUSAND,
      тысячи: THOUSAND,
      тыс: THOUSAND,
      миллион: MILLION,
      миллиона: MILLION,
      миллионов: MILLION,
      млн: MILLION,
      млрд: BILLION,
    },
  },
  zh: {
    negations: '不 没 没有 沒 沒有 未 无 無 不是 不会 不能 不再 并未 并不 尚未 未能 无法 从未',
    agent: '被',
    self: '我',
    numbers: '零 一 二,两,兩 三 四 五 六 七 八 九 十',
    scales: { 百: HUNDRED, 千: THOUSAND, 万: 1e4, 萬: 1e4, 亿: 1e8, 億: 1e8 },
  },
  ja: {
    negations: 'ない なか なかっ なかった なく せん ません ず',
    scales: { 千: THOUSAND, 万: 1e4, 億: 1e8 },
  },
  th: { negations: 'ไม่ ไม่มี ไม่ได้ มิได้' },
  ar: { negations: 'لا لم لن ليس ليست بدون دون' },
  eu: { negations: 'ez gabe ezin' },
  hi: { negations: 'नहीं न बिना' },
  pl: { negations: 'nie nigdy bez żaden nikt' },
  sv: { negations: 'inte ej aldrig ingen inget inga utan' },
};

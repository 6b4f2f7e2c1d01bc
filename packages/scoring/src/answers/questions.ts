import { tokenize } from '@theta/text/light';

/** What a question asks for. */
export type QuestionType = 'date' | 'number' | 'person' | 'place';

/** Question words, as `tokenize` folds them. The first in the query counts. */
const PHRASES: Readonly<Record<QuestionType, string>> = {
  number: `how many, how much, how long, how old, how far, how big, how large, how tall, how high,
    how fast, how often, percent, percentage, number of, population, price, cost, wie viele, wie viel,
    wie lange, wie hoch, wie alt, wie gross, combien, cuánto, cuánta, cuántos, cuántas, porcentaje,
    quanto, quanta, quanti, quante, quantos, quantas, hoeveel, ile, hur många, сколько, скольких,
    скільки, процент, πόσο, πόσα, kaç, ne kadar, berapa, bao nhiêu, كم, כמה, कितने, कितना, कितनी,
    多少, 几, 多久, いくつ, いくら, 몇, 얼마, กี่, เท่าไร`,
  date: `when, what year, which year, what date, what day, what month, what time, what century,
    what decade, wann, welchem jahr, quand, quelle année, cuándo, qué año, quando, que ano, wanneer,
    kiedy, när, când, когда, каком году, коли, πότε, ne zaman, hangi yıl, hangi yılda, kapan, khi nào,
    năm nào, متى, أي عام, أي سنة, מתי, कब, 何时, 什么时候, 哪一年, 哪年, いつ, 何年, 언제, เมื่อใด`,
  person: `who, whom, whose, wer, wen, wem, wessen, qui, quién, quiénes, chi, quem, kto, vem, cine,
    кто, кого, кем, кому, хто, ποιοσ, kim, kimdir, kimdi, kimin, siapa, מי, कौन, किसने, 谁, 誰, 누구,
    누가, ใคร`,
  place: `where, what city, which city, what country, which country, wo, woher, wohin, où, dónde,
    dove, onde, waar, gdzie, unde, где, куда, откуда, πού, nerede, nereye, di mana, ở đâu, أين, איפה,
    कहाँ, 哪里, 哪儿, どこ, 어디, ที่ไหน`,
};

let patterns: [QuestionType, RegExp][] | undefined;

export function questionType(query: string): QuestionType | undefined {
  patterns ??= Object.entries(PHRASES).map(([type, phrases]) => {
    // Scripts that part no words, or join endings to them, match anywhere.
    const spaced = phrases
      .split(/,\s+/)
      .map((phrase) => (/[\u0e00-\u0e7f]|[\u3000-\ud7ff]/.test(phrase) ? phrase : ` ${phrase} `));
    return [type as QuestionType, new RegExp(spaced.join('|'))];
  });
  const text = ` ${tokenize(query).join(' ')} ${query}`;
  const found = patterns.map(([type, pattern]) => ({ type, at: text.search(pattern) }));
  return found.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.type;
}

/** After a question mark, or at an "and" before a question word in a few languages. */
const NEXT_QUESTION =
  /(?<=[?？؟])\s*|[,;]? (?:and|und|et|y|e|и) (?=(?:wh(?:o|at|en|ere|ich|y)|how|w(?:ie|as|ann|er|o|elche.?)|qu(?:and|el\w{0,3}|i|é|ién|ando|al)|comment|combien|cu[áa](?:ndo|l|nt[oa]s?)|cómo|dónde|когда|как.{0,2}|где|что|кто|сколько) )/i;
/** A query of more questions than this is one broad request. */
const MOST_QUESTIONS = 4;

/** The separate questions that a query asks, if it asks several. */
export function questionsIn(query: string): string[] {
  const questions = query.split(NEXT_QUESTION).filter((one) => tokenize(one).length > 2);
  return questions.length > 1 && questions.length <= MOST_QUESTIONS ? questions : [];
}

import { commonest } from '../commonest.js';

/** A run of text as PDF.js gives it. */
interface TextItem {
  readonly str: string;
  readonly transform: readonly number[];
  readonly width: number;
  readonly height: number;
  readonly fontName: string;
}

/** Text in one font, in points from the bottom left corner of a page that is turned to be read. */
export interface Run {
  text: string;
  left: number;
  right: number;
  y: number;
  size: number;
  font: string;
  isMonospace: boolean;
  /** It is at an angle to the rest, as a watermark, a stamp in the margin or an axis's label is. */
  isTurned: boolean;
  page: number;
}

/** A page's runs, without overprinted duplicates and line numbers. */
export function runsOf(
  items: readonly TextItem[],
  styles: Readonly<Record<string, { fontFamily: string; vertical: boolean }>>,
  page: number,
): Run[] {
  // Vertical writing is read as if its columns were lines.
  const angleOf = ({ transform: [a, b], fontName }: TextItem): number =>
    Math.round((Math.atan2(b, a) * 180) / Math.PI) - (styles[fontName]?.vertical ? 90 : 0);
  const usual = commonest(items, angleOf, ({ str }) => str.length) ?? 0;
  const [cos, sin] = [Math.cos, Math.sin].map((f) => f((usual * Math.PI) / 180));
  const runs = items
    .filter(({ str }) => str !== '')
    .map((item): Run => {
      const [, , skew, scale, x, y] = item.transform;
      const style = styles[item.fontName];
      const left = x * cos + y * sin;
      return {
        // Punctuation has forms of its own for vertical writing.
        text: item.str.replace(/[\ufe10-\ufe12\ufe35-\ufe44]/g, (form) =>
          form.normalize('NFKC').replace(/[(),]/, (mark) => '（），'['(),'.indexOf(mark)]),
        ),
        left,
        right: left + (style?.vertical ? item.height : item.width),
        y: y * cos - x * sin,
        size: Math.hypot(skew, scale),
        font: item.fontName,
        // Chinese and Japanese characters are all of one width too.
        isMonospace: style?.fontFamily === 'monospace' && /^[ -~‘’]*$/.test(item.str),
        isTurned: !style?.vertical && Math.cos(((angleOf(item) - usual) * Math.PI) / 180) < 0.95,
        page,
      };
    });
  return withoutLineNumbers(withoutOverprints(runs));
}

/** Bold type and shadows are often the same text printed again, slightly moved. */
function withoutOverprints(runs: readonly Run[]): Run[] {
  const printed = new Set<string>();
  return runs.filter(({ text, left, y, size }) => {
    if (text.trim() === '') return true;
    // Use a smaller tolerance for single letters, since a narrow one can really be doubled ("ll").
    const cell = size * (text.length > 1 ? 0.15 : 0.07);
    const [column, row] = [Math.round(left / cell), Math.round(y / cell)];
    const isRepeat = [-1, 0, 1].some((dx) =>
      [-1, 0, 1].some((dy) => printed.has(`${column + dx} ${row + dy} ${text}`)),
    );
    printed.add(`${column} ${row} ${text}`);
    return !isRepeat;
  });
}

/** Manuscripts and court papers number their lines, at a fixed step, beside the text. */
function withoutLineNumbers(runs: Run[]): Run[] {
  const isNumber = ({ text }: Run): boolean => /^ *\d{1,4} *$/.test(text);
  const words = runs.filter(
    (run) => !isNumber(run) && !run.isTurned && run.text.trim().length > 12,
  );
  const left = words.reduce((least, run) => Math.min(least, run.left), Infinity);
  const right = words.reduce((most, run) => Math.max(most, run.right), -Infinity);
  const margins = [(run: Run) => run.right < left, (run: Run) => run.left > right].flatMap(
    (isBeside) => {
      const numbers = runs
        .filter((run) => isNumber(run) && isBeside(run))
        .sort((a, b) => b.y - a.y);
      const steps = numbers.slice(1).map(({ text }, i) => Number(text) - Number(numbers[i].text));
      const regular = steps.filter((step) => step === 1 || step === 5).length;
      return words.length > 0 && regular >= Math.max(2, 0.7 * steps.length) ? numbers : [];
    },
  );
  const dropped = new Set(margins);
  return runs.filter((run) => !dropped.has(run));
}

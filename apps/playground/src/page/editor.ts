import { edited } from '../work/edit.js';
import type { Source } from '../work/work.js';
import { element, find } from './dom.js';

/** A stretch of a document's text. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** One document's card. A text area cannot hold marks, so they lie in a copy of the text behind it. */
export class Editor {
  readonly card = document.importNode(
    find('article', find<HTMLTemplateElement>('#document').content),
    true,
  );
  private readonly title = find<HTMLInputElement>('.title', this.card);
  private readonly area = find<HTMLTextAreaElement>('textarea', this.card);
  private readonly marks = find('.marks', this.card);
  private readonly remove = find('button', this.card);

  constructor(
    public source: Source,
    onRemove: () => void,
  ) {
    this.area.value = source.text;
    this.title.addEventListener('input', () => {
      this.source = { ...this.source, title: this.title.value || undefined };
    });
    this.area.addEventListener('input', () => {
      this.source = edited(this.source, this.area.value);
      this.render();
    });
    this.remove.addEventListener('click', onRemove);
    this.render();
  }

  /** Names its controls for screen readers. */
  label(name: string): void {
    this.area.ariaLabel = `Text of ${name}`;
    this.title.ariaLabel = `Title of ${name}`;
    this.remove.ariaLabel = `Remove ${name}`;
  }

  focus(): void {
    this.area.focus();
  }

  /** Marks spans. One that overlaps an earlier one is left out. */
  mark(spans: readonly Span[]): void {
    const { text } = this.source;
    this.marks.replaceChildren();
    let cursor = 0;
    for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
      if (start < cursor) continue;
      const mark = element('mark', {}, text.slice(start, end));
      mark.dataset.start = String(start);
      this.marks.append(text.slice(cursor, start), mark);
      cursor = end;
    }
    // The line break keeps a last empty line from collapsing.
    this.marks.append(`${text.slice(cursor)}\n`);
  }

  /** Scrolls to a marked span. The focus stays where it is, so that a key press cannot edit the text. */
  reveal({ start }: Span): void {
    const mark = this.marks.querySelector(`[data-start="${start}"]`);
    mark?.classList.add('current');
    (mark ?? this.card).scrollIntoView({ block: 'nearest' });
  }

  private render(): void {
    this.title.value = this.source.title ?? '';
    find('.warning', this.card).textContent = this.source.warnings?.join('\n') ?? '';
    this.mark([]);
  }
}

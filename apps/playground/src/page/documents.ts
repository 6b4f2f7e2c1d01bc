import type { Source } from '../work/work.js';
import { find } from './dom.js';
import { Editor, type Span } from './editor.js';

/** A span of one of the documents. */
export interface Place extends Span {
  readonly document: number;
}

/** The list of documents. */
export class Documents {
  private editors: Editor[] = [];
  private readonly list = find('#list');

  constructor(
    onEdit: (sources: Source[]) => void,
    private readonly onRemove: (source: Source) => void,
  ) {
    this.list.addEventListener('input', () => onEdit(this.editors.map(({ source }) => source)));
  }

  /**
   * Renders the documents. Unchanged cards stay in place, so they keep the focus and their undo
   * history.
   */
  show(sources: readonly Source[]): void {
    const kept = new Map(this.editors.map((editor) => [editor.source, editor]));
    for (const { source, card } of this.editors) if (!sources.includes(source)) card.remove();
    find('#count').textContent = sources.length > 1 ? `${sources.length}` : '';
    this.editors = sources.map((source) => kept.get(source) ?? this.editorOf(source));
    for (const [i, editor] of this.editors.entries()) {
      editor.label(`document ${i + 1}`);
      const there = this.list.children[i] ?? null;
      if (there !== editor.card) this.list.insertBefore(editor.card, there);
    }
  }

  focusLast(): void {
    this.editors.at(-1)?.focus();
  }

  mark(places: readonly Place[]): void {
    for (const [i, editor] of this.editors.entries())
      editor.mark(places.filter(({ document }) => document === i));
    // Scroll a mark into view, unless the list has the focus or the pointer.
    if (this.list.matches(':focus-within, :hover')) return;
    const { top, bottom } = this.list.getBoundingClientRect();
    const tops = Array.from(
      this.list.querySelectorAll('mark'),
      (mark) => mark.getBoundingClientRect().top,
    );
    if (tops.length > 0 && !tops.some((y) => y > top && y < bottom))
      this.list.scrollTop += tops[0] - top - (bottom - top) / 4;
  }

  reveal(place: Place): void {
    this.list.querySelector('.current')?.classList.remove('current');
    this.editors[place.document]?.reveal(place);
  }

  private editorOf(source: Source): Editor {
    const editor: Editor = new Editor(source, () => this.onRemove(editor.source));
    return editor;
  }
}

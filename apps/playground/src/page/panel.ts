import { element, find } from './dom.js';
import { notify } from './notice.js';

/** What a panel shows. A part that is left out is emptied. */
export interface View {
  readonly status?: string;
  readonly error?: string;
  readonly output?: readonly Node[];
  readonly warnings?: readonly string[];
  /** The text for the Copy button. */
  readonly copy?: string;
}

/** A section of the page that shows the outcome of a job. */
export class Panel {
  private readonly copyButton: HTMLButtonElement | null;

  constructor(private readonly section: HTMLElement) {
    this.copyButton = section.querySelector('.copy');
  }

  /** Dims what is shown until the next `show`. */
  wait(status: string): void {
    this.section.classList.add('busy');
    find('[role=status]', this.section).textContent = status;
    if (this.copyButton) this.copyButton.disabled = true;
  }

  show({ status = '', error = '', output = [], warnings = [], copy }: View): void {
    this.section.classList.remove('busy');
    find('[role=status]', this.section).textContent = status;
    const alert = find('[role=alert]', this.section);
    alert.textContent = error;
    const notes = warnings.map((warning) => element('p', { className: 'warning' }, warning));
    find('.output', this.section).replaceChildren(...output, ...notes);
    const { top, bottom } = alert.getBoundingClientRect();
    if (error && (top < 0 || bottom > window.innerHeight)) notify(error, 'error');
    if (this.copyButton)
      Object.assign(this.copyButton, {
        hidden: !copy,
        disabled: false,
        onclick: () => copyText(copy ?? ''),
      });
  }
}

async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify('Copied.');
  } catch {
    notify('The browser refused to copy. Select the text, and copy it from there.', 'error');
  }
}

import type { Source } from '../work/work.js';
import { Runner } from '../worker/runner.js';
import { find } from './dom.js';
import { notify } from './notice.js';

const reader = new Runner();
/** Files are read one batch after another, since a runner drops its job for a newer one. */
let queue = Promise.resolve();

/** Calls `onRead` with the documents in the files that are opened or dropped, and reports the rest. */
export function watchFiles(onRead: (sources: Source[]) => void): void {
  async function read(files: readonly File[]): Promise<void> {
    const sources: Source[][] = [];
    const refusals: string[] = [];
    for (const file of files) {
      notify(`Reading ${file.name}…`);
      await reader.run('read', file).then(
        (found) => sources.push(found),
        (error: Error) => refusals.push(error.message),
      );
    }
    notify('');
    if (sources.length > 0) onRead(sources.flat());
    if (refusals.length > 0) notify(refusals.join('\n'), 'error');
  }
  function take(files: FileList | null): void {
    const batch = [...(files ?? [])];
    queue = queue.then(() => read(batch));
  }

  const picker = find<HTMLInputElement>('#files');
  find('#open').addEventListener('click', () => picker.click());
  picker.addEventListener('change', () => {
    take(picker.files);
    picker.value = '';
  });
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      document.body.classList.toggle('dropping', type === 'dragover');
      if (type === 'drop') take(event.dataTransfer.files);
    });
  }
}

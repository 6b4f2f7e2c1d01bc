import { Documents } from './page/documents.js';
import { find } from './page/dom.js';
import { watchFiles } from './page/files.js';
import { notify } from './page/notice.js';
import { applySettings, fillMenus, loadSettings, readSettings } from './page/settings.js';
import { Results } from './results.js';
import { EXAMPLE, withoutExample } from './work/example.js';
import { Store } from './work/store.js';
import { EMPTY, FIELDS, type Source, type Work } from './work/work.js';

const store = new Store(EXAMPLE, () =>
  notify('The browser cannot keep this much, so a reload would lose your latest changes.', 'error'),
);
const documents = new Documents(editDocuments, removeDocument);
const results = new Results(documents);
let isReady = false;

/** Renders the work and the settings, and requests their result. */
function refresh(): void {
  const { work } = store;
  documents.show(work.documents);
  for (const id of FIELDS) {
    const field = find<HTMLInputElement>(`#${id}`);
    if (field.value !== work[id]) field.value = work[id];
  }
  find<HTMLButtonElement>('#undo').disabled = !store.canUndo;
  if (!isReady) return;
  applySettings();
  results.request(work, readSettings());
}

function update(work: Work): void {
  notify('');
  store.update(work);
  refresh();
}

/** Applies a destructive change, with a notice that Undo reverts it. */
function replace(work: Work, message: string): void {
  notify(message && `${message} Undo takes that back.`);
  store.replace(work);
  refresh();
}

function editDocuments(sources: Source[]): void {
  const work = { ...store.work, documents: sources };
  const own = withoutExample(work);
  const isPastedOver = sources.some(({ origin }, i) => origin !== store.work.documents[i].origin);
  if (own !== work) replace(own, 'Your text has replaced the example.');
  else if (isPastedOver) replace(work, '');
  else update(work);
}

function removeDocument(source: Source): void {
  const others = store.work.documents.filter((other) => other !== source);
  replace(
    { ...store.work, documents: others.length > 0 ? others : [{ text: '' }] },
    'The document was removed.',
  );
  find('#undo').focus({ preventScroll: true });
}

/** Files take the place of empty documents and of the example, but not of the user's own text. */
function addFiles(files: readonly Source[]): void {
  const kept = store.work.documents.filter(({ text }) => text.trim() !== '');
  replace(withoutExample({ ...store.work, documents: [...kept, ...files] }), '');
}

const actions: Record<string, () => void> = {
  add() {
    update({ ...store.work, documents: [...store.work.documents, { text: '' }] });
    documents.focusLast();
  },
  example: () => replace(EXAMPLE, 'The example was loaded.'),
  clear() {
    replace(EMPTY, 'Everything was cleared.');
    documents.focusLast();
  },
  undo() {
    notify('');
    store.undo();
    refresh();
  },
};

for (const [id, action] of Object.entries(actions))
  find(`#${id}`).addEventListener('click', action);
document.addEventListener('input', ({ target }) => {
  const { id, name, value } = target as HTMLInputElement;
  if (FIELDS.some((field) => field === id)) update({ ...store.work, [id]: value });
  else if (name) {
    notify('');
    refresh();
  }
});
watchFiles(addFiles);
refresh();
if (store.work.background) find<HTMLDetailsElement>('#more').open = true;

try {
  fillMenus(await results.runner.run('choices'));
  isReady = true;
  const followAddress = (): void => {
    loadSettings();
    refresh();
  };
  window.addEventListener('hashchange', followAddress);
  followAddress();
} catch (error) {
  results.panel.show({ error: (error as Error).message });
}

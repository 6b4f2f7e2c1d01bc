import { find } from './dom.js';

const notice = find('#notice');
let timer: number | undefined;

find('button', notice).addEventListener('click', () => notify(''));

/** Shows a message at a fixed place in the viewport. An error stays until it is dismissed. */
export function notify(message: string, kind: 'news' | 'error' = 'news'): void {
  clearTimeout(timer);
  notice.hidden = message === '';
  notice.className = kind;
  find('p', notice).textContent = message;
  if (kind === 'news' && message) timer = window.setTimeout(() => notify(''), 6000);
}

import type { Choice } from '../worker/jobs.js';
import { element, find } from './dom.js';

/** The values of the form's named controls. Text fields have no name, so they stay out of the address. */
export interface Settings {
  readonly job: 'summarize' | 'compress' | 'check';
  readonly amount: string;
  readonly unit: string;
  readonly tokens: string;
  readonly theta: string;
  readonly optimizer: string;
  readonly language: string;
  readonly s3?: string;
}

const form = find<HTMLFormElement>('#settings');
const descriptions = new Map<string, string>();
let defaults: Settings;

form.addEventListener('submit', (event) => event.preventDefault());

/** Fills the menus with these ids. The first choice of each is its default. */
export function fillMenus(menus: Readonly<Record<string, readonly Choice[]>>): void {
  for (const [id, choices] of Object.entries(menus)) {
    find(`#${id}`).replaceChildren(
      ...choices.map(({ name, label = name }) => element('option', { value: name }, label)),
    );
    for (const { name, about = '' } of choices) descriptions.set(`${id} ${name}`, about);
  }

  const first = (name: string): string =>
    find<HTMLSelectElement>(`[name=${name}]`).options[0].value;
  const typed = (name: string): string => find<HTMLInputElement>(`[name=${name}]`).defaultValue;
  defaults = {
    job: 'summarize',
    amount: typed('amount'),
    tokens: typed('tokens'),
    unit: first('unit'),
    theta: first('theta'),
    optimizer: first('optimizer'),
    language: '',
  };
}

export function readSettings(): Settings {
  return Object.fromEntries(new FormData(form)) as unknown as Settings;
}

/** Sets the controls from the address. A value that a control does not offer leaves its default. */
export function loadSettings(): void {
  const given = new URLSearchParams(location.hash.slice(1));
  for (const control of [...form.elements] as HTMLInputElement[]) {
    const name = control.name as keyof Settings | '';
    if (!name) continue;
    const value = given.get(name) ?? defaults[name] ?? '';
    if (control.type === 'radio' || control.type === 'checkbox')
      control.checked =
        control.value === value || (control.defaultChecked && control.type === 'radio');
    else {
      control.value = value;
      if (control.value !== value) control.value = defaults[name] ?? '';
    }
  }
  if (['theta', 'optimizer', 'language'].some((name) => given.has(name)))
    find<HTMLDetailsElement>('#more').open = true;
}

/** Shows the chosen job's controls, and writes the settings that are not the defaults into the address. */
export function applySettings(): void {
  const settings = readSettings();
  for (const part of document.querySelectorAll<HTMLElement>('[data-jobs]'))
    part.hidden = !part.dataset.jobs?.includes(settings.job);
  for (const id of ['theta', 'optimizer'] as const)
    find(`#${id}-about`).textContent = descriptions.get(`${id} ${settings[id]}`) ?? '';
  const changed = Object.entries(settings).filter(
    ([name, value]) => value !== defaults[name as keyof Settings],
  );
  const hash = changed.length > 0 ? `#${new URLSearchParams(changed)}` : '';
  if (hash !== location.hash)
    history.replaceState(null, '', location.pathname + location.search + hash);
}

/** A budget's number, or an error that says what to type. */
export function amountOf(typed: string, unit: string): number {
  if (/^0*[1-9]\d*$/.test(typed)) return Number(typed);
  throw new Error(
    `Enter a budget: a whole number of ${unit === 'chars' ? 'characters' : unit}, from 1.`,
  );
}

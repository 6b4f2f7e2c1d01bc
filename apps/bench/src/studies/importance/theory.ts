import type { RunTopic } from '../common/dataset.js';
import type { Named } from '../common/series.js';

/** θ_I as the thesis sets it up. */
export const THETA_I = 'importance-published';
/** Its parts. Redundancy is an entropy's negative, so `diversity` stands for it. */
export const PARTS = ['diversity', 'relevance', 'informativeness-published'];

/** The thesis's two tasks. */
export type Setting = 'generic' | 'update';

export function settingOf({ background }: RunTopic): Setting {
  return background.length > 0 ? 'update' : 'generic';
}

/** The settings that some of these topics have. */
export function settingsOf(topics: readonly RunTopic[]): Setting[] {
  const all = ['generic', 'update'] as const;
  return all.filter((setting) => topics.some((topic) => settingOf(topic) === setting));
}

/** The same series, with gaps for the topics of the other setting. */
export function within(
  setting: Setting,
  topics: readonly RunTopic[],
  { name, values }: Named,
): Named {
  return {
    name,
    values: values.map((value, t) => (settingOf(topics[t]) === setting ? value : undefined)),
  };
}

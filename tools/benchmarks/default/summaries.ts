// Makes each system's summaries of every data set, and keeps them in a folder between runs.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { fingerprint, type Scorer, type Topic } from '@theta/core';
import { fromModel } from '@theta/scoring';
import { summarizeTopic } from '@theta/summarize';
import { prepare } from '@theta/text';
import { type DataSet, load, type SourcedTopic } from '../../models/default-data.js';
import { type TrainingTopic, trainDefault, trainingTopics } from '../../models/default-training.js';
import { root } from '../../testing/locations.js';

export const FOLDS = 4;
export const CLASSICS = ['lexrank', 'icsi', 'centroid', 'sumbasic', 'edmundson'];
/** Genres are left out of training a few at a time, which takes three models and not eight. */
export const LEFT_OUT = [
  ['news', 'e-mail'],
  ['meetings', 'reviews', 'encyclopedia'],
  ['papers', 'stories', 'judgments'],
];

const cache = resolve(process.env.THETA_CACHE ?? join(root, '.cache/default-benchmark'));

async function cached<Value>(name: string, make: () => Value | Promise<Value>): Promise<Value> {
  const path = join(cache, `${name}.json`);
  if (existsSync(path)) return JSON.parse(readFileSync(path, 'utf8'));
  const value = await make();
  mkdirSync(cache, { recursive: true });
  writeFileSync(path, JSON.stringify(value));
  console.error(`Made ${name}.`);
  return value;
}

let training: TrainingTopic[] | undefined;
const thetas = new Map<string, Scorer>();

/** The default θ, trained without some topics. */
export async function trainedWithout(
  name: string,
  isHeldOut: (topic: TrainingTopic) => boolean,
): Promise<Scorer> {
  if (!thetas.has(name)) {
    const model = await cached(`model-without-${name}`, () => {
      training ??= trainingTopics();
      return trainDefault(training.filter((topic) => !isHeldOut(topic)));
    });
    thetas.set(name, fromModel(model));
  }
  return thetas.get(name) as Scorer;
}

export function foldOf({ source }: { readonly source: string }): number {
  return Number.parseInt(fingerprint(source).slice(0, 6), 16) % FOLDS;
}

function crossValidated(topic: SourcedTopic): Promise<Scorer> {
  const fold = foldOf(topic);
  return trainedWithout(`fold-${fold}`, (other) => foldOf(other) === fold);
}

async function releasedSummary(topic: Topic): Promise<{ text: string }> {
  const checkout = process.env.THETA_RELEASED;
  if (!checkout) throw new Error('Set THETA_RELEASED to a built checkout of commit e9885b3.');
  const entry = pathToFileURL(resolve(checkout, 'packages/summarize/dist/index.js'));
  return (await import(entry.href)).summarizeTopic(topic);
}

async function summaryBy(
  system: string,
  topic: SourcedTopic,
  { genre }: DataSet,
): Promise<{ text: string }> {
  const by = async (theta: Scorer | string, changes: Partial<Topic> = {}) =>
    summarizeTopic(prepare({ ...topic, ...changes }), { theta });
  switch (system) {
    case 'released':
      return releasedSummary(topic);
    case 'default':
      return by(await crossValidated(topic));
    case 'no-query':
      return by(await crossValidated(topic), { query: undefined });
    case 'no-background':
      return by(await crossValidated(topic), { background: undefined });
    case 'genre-left-out': {
      const genres = LEFT_OUT.find((group) => group.includes(genre)) ?? [];
      return by(await trainedWithout(genres.join('-'), (other) => genres.includes(other.genre)));
    }
    default:
      return by(system);
  }
}

/** A system's summary of each topic of a set. It is empty where no sentence fits the budget. */
export function summariesOf(system: string, set: DataSet): Promise<string[]> {
  return cached(`${system}.${set.name}`, async () => {
    const texts: string[] = [];
    for (const topic of load(set)) {
      const { text } = await summaryBy(system, topic, set).catch((error: Error) => {
        if (!error.message.includes('No sentence fits')) throw error;
        return { text: '' };
      });
      texts.push(text);
    }
    return texts;
  });
}

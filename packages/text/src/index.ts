export * from './light.js';
export { type TaggedWord, tag } from './wink.js';

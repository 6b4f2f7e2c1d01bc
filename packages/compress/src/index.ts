export { compress } from './compress.js';
export type * from './types.js';

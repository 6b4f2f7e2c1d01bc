export { type ChatOptions, type ChatResult, compressChat } from './chat/compress-chat.js';
export type { Message } from './chat/messages.js';
export { compress } from './compress.js';
export type * from './types.js';

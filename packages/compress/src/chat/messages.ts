// The message formats of OpenAI, Anthropic and the AI SDK, as far as cutting them needs.
import { InputError } from '@theta/core';

/** A message of a chat. Its other fields, such as `tool_calls`, are handed back as they are. */
export interface Message {
  readonly role: string;
  /** A text, or a list of parts. */
  readonly content?: unknown;
}

/** A message or one of its parts, whose fields depend on the format. */
// biome-ignore lint/suspicious/noExplicitAny: each field is tested before it is used
type Fields = Record<string, any>;
type Replace = (text: string, isToolResult: boolean) => string;

const MEDIA = /image|audio|video|file|document|media/;

export function isMessage(value: unknown): value is Message {
  const { role, content, tool_calls, function_call }: Fields = Object(value);
  const hasContent = typeof content === 'string' || Array.isArray(content) || content === null;
  return typeof role === 'string' && (hasContent || Boolean(tool_calls ?? function_call));
}

export function checkMessages(messages: readonly unknown[]): void {
  const bad = Array.isArray(messages) ? messages.findIndex((one) => !isMessage(one)) : 0;
  if (bad < 0) return;
  throw new InputError('This is not a message.', {
    place: `messages[${bad}]`,
    cure: 'Give a list of objects, each with a "role", and a string or a list as its "content".',
  });
}

export function isSystem({ role }: Message): boolean {
  return role === 'system' || role === 'developer';
}

/** Anthropic sends a tool's result as the user's message. */
export function isToolResult({ role, content }: Message): boolean {
  const hasResult = Array.isArray(content) && content.some((part) => part?.type === 'tool_result');
  return role === 'tool' || role === 'function' || hasResult;
}

/** The message with each text that may be cut replaced, in order. A text part left empty goes. */
export function replaceTexts<Own extends Message>(message: Own, replace: Replace): Own {
  const isResult = message.role === 'tool' || message.role === 'function';
  if (!message.content) return message;
  return { ...message, content: replaceIn(message.content, replace, isResult) };
}

function replaceIn(content: unknown, replace: Replace, isResult: boolean): unknown {
  if (typeof content === 'string') return replace(content, isResult);
  if (!Array.isArray(content)) return content;
  return content.flatMap((part: Fields) => {
    if (isText(part)) {
      const text = replace(part.text, isResult);
      return text === '' ? [] : { ...part, text };
    }
    if (part?.type === 'tool_result' && part.content) {
      return { ...part, content: replaceIn(part.content, replace, true) };
    }
    if (part?.type !== 'tool-result' || part.output?.value === undefined) return part;
    const { type, value } = part.output;
    if (!type.endsWith('json')) {
      return { ...part, output: { ...part.output, value: replaceIn(value, replace, true) } };
    }
    const json = JSON.stringify(value);
    const text = replace(json, true);
    if (text === json) return part;
    return { ...part, output: { ...part.output, type: type.replace('json', 'text'), value: text } };
  });
}

/** The texts that `replaceTexts` visits. */
export function textsOf(message: Message): string[] {
  const texts: string[] = [];
  replaceTexts(message, (text) => {
    texts.push(text);
    return text;
  });
  return texts;
}

/** A message as the budget counts it: its role and texts, tool calls as JSON, and media by name. */
export function transcribe(message: Message): string {
  const { role, content, tool_calls, function_call }: Fields = message;
  const others = (Array.isArray(content) ? content : [])
    .filter((part) => !isText(part) && !/^tool[-_]result$/.test(part?.type))
    .map((part) => (MEDIA.test(part?.type) ? `[${part.type}]` : JSON.stringify(part)));
  const calls = [tool_calls ?? function_call ?? []].flat().map((call) => JSON.stringify(call));
  return `${role}: ${[...textsOf(message), ...others, ...calls].filter(Boolean).join('\n')}`;
}

function isText(part: Fields): boolean {
  return typeof part?.text === 'string' && /text$/.test(part.type);
}

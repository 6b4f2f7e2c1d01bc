import { InputError, OptionError, ThetaError } from '@theta/core';
import { parseJson } from './prompt.js';

/** The maximum retries without and with a `Retry-After` header. */
const [RETRIES, RETRIES_WITH_HEADER] = [4, 20];
/** Milliseconds: the first pause, which then doubles, and the longest `Retry-After` to honour. */
const [FIRST_PAUSE, LONGEST_PAUSE] = [300, 120_000];
/** Some models reject these fields, so a request is retried without them. */
const OPTIONAL_FIELDS = ['temperature', 'response_format'];

interface Reply {
  /** 0 if no answer came. */
  readonly status: number;
  readonly text: string;
  readonly headers?: Headers;
}

/**
 * A client for a server's `chat/completions`. A failure of one request is an `InputError`. One that
 * would affect every request, such as a rejected key, is a plain `ThetaError`, which ends a run
 * even with `onError`.
 */
export class ChatEndpoint {
  /** The address without its query, which may hold a secret. */
  readonly address: string;
  /** The optional fields that the server has refused. */
  readonly refused = new Set<string>();
  readonly #url: URL;
  readonly #key: string | undefined;
  /** The earliest time for the next request. It is shared, since a rate limit applies to all. */
  #notBefore = 0;

  constructor(
    url: string,
    private readonly keyEnv: string,
  ) {
    if (!/^https?:\/\/[^/@]+(?:[/?]|$)/i.test(url) || !URL.canParse(url)) {
      throw new OptionError(
        "The judge's address must begin with http:// or https://, and hold no password.",
        {
          cure: `A key goes in the environment variable ${keyEnv}.`,
        },
      );
    }
    this.#url = new URL(url);
    this.#url.pathname = this.#url.pathname.replace(
      /(?:\/chat\/completions)?\/*$/,
      '/chat/completions',
    );
    this.#key = globalThis.process?.env[keyEnv]?.trim() || undefined;
    if (this.#key && /[^!-~]/.test(this.#key)) {
      throw new OptionError(`${keyEnv} holds a character that no key can have.`);
    }
    this.address = this.#redact(this.#url.origin + this.#url.pathname);
  }

  /** The text of the model's answer. */
  async complete(
    request: Readonly<Record<string, unknown>>,
    signal?: AbortSignal,
  ): Promise<string> {
    for (let retries = 0; ; retries++) {
      while (Date.now() < this.#notBefore) await sleep(this.#notBefore - Date.now(), signal);
      const fields = Object.entries(request).filter(([field]) => !this.refused.has(field));
      const reply = await this.#post(Object.fromEntries(fields), signal);
      if (reply.status === 200) return this.#contentOf(reply);
      const rejected = fields.find(([field]) => rejectsField(reply, field));
      if (rejected) {
        this.refused.add(rejected[0]);
        continue;
      }
      const requestedWait = retryAfter(reply.headers);
      const pause = requestedWait ?? FIRST_PAUSE * 2 ** retries;
      const allowed = requestedWait === undefined ? RETRIES : RETRIES_WITH_HEADER;
      if (!isTransient(reply) || retries >= allowed || pause > LONGEST_PAUSE) {
        throw this.#failure(reply, requestedWait);
      }
      this.#notBefore = Math.max(this.#notBefore, Date.now() + pause);
    }
  }

  async #post(body: object, signal?: AbortSignal): Promise<Reply> {
    const authorization = this.#key ? { authorization: `Bearer ${this.#key}` } : undefined;
    try {
      const response = await fetch(this.#url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...authorization },
        body: JSON.stringify(body),
        // Never follow a redirect: the texts must go only to the configured address.
        redirect: 'manual',
        signal,
      });
      const { status, headers } = response;
      return { status, headers, text: this.#redact(await response.text()) };
    } catch (error) {
      signal?.throwIfAborted();
      const { message, code } = Object((error as Error).cause ?? error);
      return { status: 0, text: this.#redact(message || code) };
    }
  }

  #contentOf({ text }: Reply): string {
    const { message, finish_reason: finish } = Object(parseJson(text)).choices?.[0] ?? {};
    if (!message) {
      throw new ThetaError(
        `${this.address} did not answer with a chat completion: ${excerpt(text)}`,
        {
          cure: 'Give the base address of an OpenAI-compatible API. It usually ends in /v1.',
        },
      );
    }
    if (message.refusal) throw new InputError(`The model refused: ${excerpt(message.refusal)}`);
    if (finish === 'length') {
      throw new InputError("The model's answer was cut off.", {
        cure: 'Give it a longer context.',
      });
    }
    return String(message.content ?? '');
  }

  #failure({ status, text }: Reply, requestedWait?: number): ThetaError {
    if (status === 0) {
      return new ThetaError(`${this.address} cannot be reached (${text}).`, {
        cure: 'Check the address, and that the server is running.',
      });
    }
    const { error } = Object(parseJson(text));
    const problem = `${this.address} answered ${status}: ${excerpt(error?.message ?? error ?? text)}`;
    if (status === 401 || status === 403) {
      const cure = this.#key ? `Check the key in ${this.keyEnv}.` : `Put a key in ${this.keyEnv}.`;
      return new ThetaError(problem, { cure });
    }
    if (status === 429) {
      const wait = requestedWait
        ? `It asks for a wait of ${Math.ceil(requestedWait / 1000)} s. `
        : '';
      return new ThetaError(problem, { cure: `${wait}Run again later, or lower the concurrency.` });
    }
    if ([400, 413, 422].includes(status) || status >= 500) return new InputError(problem);
    return new ThetaError(problem, {
      cure: "Check the model's name and the address, which usually ends in /v1.",
    });
  }

  /** Hides the key, which servers may echo in errors. A short placeholder key is left visible. */
  #redact(text: string): string {
    return this.#key && this.#key.length >= 8 ? text.replaceAll(this.#key, '[key]') : text;
  }
}

function rejectsField({ status, text }: Reply, field: string): boolean {
  return [400, 422].includes(status) && OPTIONAL_FIELDS.includes(field) && text.includes(field);
}

function isTransient({ status, text }: Reply): boolean {
  return [0, 408, 409, 429].includes(status) ? !text.includes('insufficient_quota') : status >= 500;
}

/** The milliseconds that `Retry-After` asks for, as seconds or as a date (RFC 9110, §10.2.3). */
function retryAfter(headers?: Headers): number | undefined {
  const value = headers?.get('retry-after')?.trim();
  if (!value) return undefined;
  const wait = /^[\d.]+$/.test(value) ? 1000 * Number(value) : Date.parse(value) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(0, wait);
}

function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, milliseconds);
    signal?.addEventListener('abort', wake);
  });
}

function excerpt(text: unknown): string {
  return JSON.stringify(typeof text === 'string' ? text.trim().slice(0, 300) : text);
}

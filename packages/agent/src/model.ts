import type OpenAI from 'openai';
import { messageOf, printable, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Settings } from './options.js';

export type Message = OpenAI.ChatCompletionMessageParam;
export type ToolCall = OpenAI.ChatCompletionMessageFunctionToolCall;

export interface Answer {
  text: string;
  calls: ToolCall[];
}

export const keyVariable = 'OPENAI_API_KEY';

/** The client tries again after 429, a 5xx or a dropped connection, and heeds Retry-After. */
const maxRetries = 4;

/** A shorter key is a local server's placeholder, and hiding it would garble ordinary words. */
const minSecretLength = 8;

function endpointOf(given: string | undefined): URL {
  if (!given) throw new ShotboxError('bad-input', 'no endpoint was named: give --base-url, or set OPENAI_BASE_URL');
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url;
  throw new ShotboxError('bad-input', 'the base URL must be like http://127.0.0.1:8080/v1, with no password in it');
}

function causesOf(error: unknown): string {
  const cause = error instanceof Error && error.cause instanceof Error ? ` (${causesOf(error.cause)})` : '';
  return messageOf(error) + cause;
}

/** Servers differ in what they leave out, and some send the arguments already parsed. */
function readCall(sent: unknown, id: string): ToolCall {
  const call = sent as { id?: unknown; function?: { name?: unknown; arguments?: unknown } } | null;
  const { name, arguments: given } = call?.function ?? {};
  return {
    ...call,
    id: typeof call?.id === 'string' && call.id !== '' ? call.id : id,
    type: 'function',
    function: {
      name: typeof name === 'string' ? name : '',
      arguments: typeof given === 'string' ? given : JSON.stringify(given ?? {}),
    },
  };
}

/** The endpoint. Nothing that comes back from here holds the key, even if the server repeats it. */
export class Model {
  readonly #client: OpenAI;
  readonly #name: string;
  readonly #key: string;
  readonly #host: string;
  readonly #timeoutMs: number;

  static async connect(settings: Settings): Promise<Model> {
    const url = endpointOf(settings.baseUrl ?? process.env.OPENAI_BASE_URL);
    const key = (settings.apiKey ?? process.env[keyVariable] ?? '').trim();
    if (/[^ -~]/.test(key + (settings.appReference ?? ''))) {
      throw new ShotboxError('bad-input', 'the key and the app reference go in headers, and so must be plain ASCII');
    }
    const { OpenAI: Client } = await import('openai');
    const client = new Client({
      baseURL: url.href,
      // The client insists on a key, and leaves out a header that is null.
      apiKey: key || 'none',
      defaultHeaders: { ...(key ? {} : { Authorization: null }), 'X-App-Reference': settings.appReference },
      maxRetries,
      logLevel: 'off',
    });
    return new Model(client, key, url.host, settings);
  }

  private constructor(client: OpenAI, key: string, host: string, { model, answerTimeoutMs }: Settings) {
    this.#client = client;
    this.#name = model ?? (process.env.OPENAI_MODEL || 'gpt-4o');
    this.#key = key;
    this.#host = host;
    this.#timeoutMs = answerTimeoutMs;
  }

  async ask(messages: Message[], tools: OpenAI.ChatCompletionFunctionTool[], deadline: Deadline): Promise<Answer> {
    using asking = deadline.child(this.#timeoutMs);
    asking.note(`${this.#host} did not answer`);
    const request = this.#client.chat.completions.create(
      { model: this.#name, messages, tools },
      { signal: asking.signal },
    );
    const completion = await asking.race(request).catch((error: unknown) => {
      asking.signal.throwIfAborted();
      throw this.#failure(causesOf(error));
    });
    const body = this.#withoutKey(JSON.stringify(completion ?? null));
    const message = (JSON.parse(body) as Partial<OpenAI.ChatCompletion> | null)?.choices?.[0]?.message;
    if (!message) throw this.#failure(`its answer is no chat completion: ${body}`);
    const calls: unknown[] = Array.isArray(message.tool_calls) ? message.tool_calls : [];
    return {
      text: [message.content, message.refusal].find((text) => typeof text === 'string' && text !== '') ?? '',
      calls: calls.map((call, index) => readCall(call, `call_${messages.length}_${index}`)),
    };
  }

  #withoutKey(text: string): string {
    return this.#key.length < minSecretLength ? text : text.replaceAll(this.#key, '[key]');
  }

  #failure(reason: string): ShotboxError {
    return new ShotboxError(
      'tool-failed',
      `${this.#host} failed: ${printable(this.#withoutKey(reason).slice(0, 500))}`,
    );
  }
}

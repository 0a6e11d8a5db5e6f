// An OpenAI-compatible endpoint on loopback, which answers from a script.
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Heard {
  url: string | undefined;
  headers: IncomingHttpHeaders;
  model: string;
  tools: { function: { name: string } }[];
  messages: {
    role: string;
    content: string | { type: string; image_url?: { url: string } }[];
    tool_call_id?: string;
  }[];
}

type Turn = (response: ServerResponse, heard: Heard) => void;

function send(response: ServerResponse, status: number, body: unknown) {
  response.writeHead(status, { 'content-type': 'application/json', 'retry-after-ms': '1' }).end(JSON.stringify(body));
}

/** Arguments that are a string are sent as they are, JSON or not. */
export const calls =
  (...wanted: [name: string, input?: object | string][]): Turn =>
  (response, { messages }) => {
    const tool_calls = wanted.map(([name, input = {}], index) => ({
      id: `call-${messages.length}-${index}`,
      type: 'function',
      function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
    }));
    send(response, 200, { choices: [{ message: { role: 'assistant', content: null, tool_calls } }] });
  };

export const says =
  (content: string): Turn =>
  (response) =>
    send(response, 200, { choices: [{ message: { role: 'assistant', content } }] });

/** It repeats the key, as real servers do. */
export const fails =
  (status: number): Turn =>
  (response, { headers }) =>
    send(response, status, { error: { message: `not for ${headers.authorization}` } });

export const stalls: Turn = () => {};

/** The last turn is repeated for as long as it is asked. */
export async function scriptedModel(...turns: Turn[]) {
  const heard: Heard[] = [];
  const server = createServer((request, response) => {
    void json(request).then((body) => {
      heard.push({ ...(body as Heard), url: request.url, headers: request.headers });
      turns[Math.min(heard.length, turns.length) - 1]!(response, heard.at(-1)!);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const results = () =>
    heard.at(-1)!.messages.flatMap(({ role, content }) => (role === 'tool' ? [content as string] : []));
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`, heard, results };
}

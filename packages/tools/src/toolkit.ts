// The table's tools, for whatever puts them before a model.
import { operations } from '@shotbox/host/internal';
import type { Calls, RequestOptions } from '@shotbox/protocol/internal';
import { listedSchema, type Listed } from './json-schema.js';
import { maxPictureBytes } from './model-picture.js';
import { toolOperations } from './table.js';
import { failureText, type ModelReply, type ToolReply } from './tool.js';

export interface ToolDefinition {
  name: string;
  description: string;
  inputSchema: Listed & { type: 'object' };
  /** It changes nothing. */
  readOnly: boolean;
  /** Destructive: it cannot be undone. */
  destructive?: boolean;
  /** It can reach servers outside the session. */
  openWorld?: boolean;
}

export function toolDefinitions(): ToolDefinition[] {
  const names = [...operations.keys()];
  return toolOperations
    .filter(({ only }) => only === 'tool')
    .map(({ name, summary, input, effect, destructive, openWorld }) => ({
      name: name.slice('tool '.length),
      description: summary,
      inputSchema: listedSchema(input, names),
      readOnly: effect === 'look' || effect === 'wait',
      destructive,
      openWorld,
    }));
}

/** Models send null for what they mean to leave out. */
export function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, item]) => (item === null ? [] : [[key, withoutNulls(item)]])),
  );
}

const maxChars = 250_000;

/** Keeps the newest pictures that fit in one result. */
function withinLimits({ text, images = [], failed }: ToolReply): ModelReply {
  const shown = text.length > maxChars ? `${text.slice(0, maxChars / 2)}\n… cut …\n${text.slice(-maxChars / 2)}` : text;
  let room = maxPictureBytes + 40_000 - 0.75 * Buffer.byteLength(JSON.stringify(shown));
  const kept = images.slice(images.findLastIndex((image) => (room -= image.length) < 0) + 1);
  const note =
    kept.length < images.length ? `\nOnly the last ${kept.length} of ${images.length} pictures fit in one reply.` : '';
  return { text: shown + note, images: kept, failed: failed === true };
}

/** A reply for a model, whatever comes of `work`, which runs the tool of that name. */
export async function replyOf(name: string, work: () => Promise<ToolReply>): Promise<ModelReply> {
  try {
    return withinLimits(await work());
  } catch (error) {
    const acts = toolOperations.some((tool) => tool.name === `tool ${name}` && tool.effect === 'input');
    return withinLimits({ text: failureText(error, acts).replace(/^tool (?=\w+[: ])/, ''), failed: true });
  }
}

/** Runs a tool in a session. A failure is a reply too, which says how to mend it. */
export function callTool(calls: Calls, name: string, args: unknown, options?: RequestOptions): Promise<ModelReply> {
  return replyOf(
    name,
    async () => (await calls.request(`tool ${name}`, withoutNulls(args ?? {}), options)).result as ToolReply,
  );
}

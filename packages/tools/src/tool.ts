// An agent's tools are operations named `tool NAME`. Their arguments are spelled as models expect, in snake case.
import * as z from 'zod';
import { ShotboxError } from '@shotbox/core/internal';
import { defineOperation, rect, type CallContext, type Operation } from '@shotbox/host/internal';
import { withWindowIds } from './title-parts.js';

/** What a model is shown. */
export interface ToolReply {
  text: string;
  /** PNGs. */
  images?: Uint8Array[];
  /** The path of a recording that it finished. */
  video?: string;
  /** It did not do all that was asked, and `text` says how far it got. */
  failed?: boolean;
  /** The line of `text` which says that the program had not come to rest. */
  unsettled?: string;
}

/** As it is sent on. */
export type ModelReply = Required<Omit<ToolReply, 'video' | 'unsettled'>>;

export interface Tool<Name extends string, Input extends z.ZodObject> {
  name: Name;
  /** All that a model reads about it. The list of tools is sent with every request, so words here are dear. */
  summary: string;
  /** `look` and `wait` tell clients that it changes nothing. */
  effect: Operation['effect'];
  needs?: Operation['needs'];
  destructive?: boolean;
  openWorld?: boolean;
  runsSteps?: boolean;
  disturbs?(input: z.output<Input>): boolean;
  input: Input;
  run(context: CallContext, input: z.output<Input>): ToolReply | Promise<ToolReply>;
}

/** Clients commonly give up on a call after a minute, and a reply that says why is of more use. */
const toolTimeoutMs = 45_000;

export function defineTool<const Name extends string, Input extends z.ZodObject>(tool: Tool<Name, Input>) {
  return defineOperation<`tool ${Name}`, Input, ToolReply>({
    ...tool,
    name: `tool ${tool.name}`,
    only: 'tool',
    timeoutMs: toolTimeoutMs,
    async run(context, given) {
      // A wait gives its window as long to come as it gives the rest.
      if (tool.effect === 'wait') return tool.run(context, given);
      const { input, notes } = await withWindowIds(context.screen, given, context.deadline);
      const reply = await tool.run(context, input);
      return { ...reply, text: [...notes, reply.text].join('\n') };
    },
    text: ({ text }) => text,
    passed: ({ failed }) => !failed,
  });
}

/** A title, `app=RE`, or an id: `id=7`, or a long number. One type is listed, because a union costs words and some clients refuse it. */
export const toolWindow = z
  .union([
    z.string().transform((query) => (/^\d{6,}$|^id=\d+$/.test(query) ? Number(query.replace('id=', '')) : query)),
    z.int(),
  ])
  .meta({ listedAs: 'string' });

export const toolBox = rect.meta({ listedAs: 'string' });

export const toolHoldMs = z.number().min(0).max(30_000).optional();

/** A list, which a model may also give as one string. */
export const words = (separator: RegExp) =>
  z.union([z.array(z.string()), z.string().transform((text) => text.trim().split(separator))]);

/** A failure in words, which say whether the call is safe to make again. `acts` is for a tool that sends input. */
export function failureText(thrown: unknown, acts = false): string {
  const { message, sent, code } = ShotboxError.from(thrown);
  if (sent) return `${message}\nInput was sent: look before you try again.`;
  // Arguments that were refused leave no doubt.
  return acts && code !== 'bad-input' ? `${message}\nNo input was sent.` : message;
}

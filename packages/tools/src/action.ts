// Act, wait until the program has finished reacting, and say what changed.
import * as z from 'zod';
import { ShotboxError, type Pattern } from '@shotbox/core/internal';
import { isWorking, pattern, type CallContext } from '@shotbox/host/internal';
import { awaitText, Settling, treeless } from '@shotbox/screen/internal';
import { lastSeen, observe, observeKinds, type Observe } from './observe.js';
import { defineTool, type Tool, type ToolReply } from './tool.js';

export const actionFields = {
  observe: z.enum(observeKinds).optional(),
  settle_ms: z.number().min(0).max(10_000).optional(),
  wait_for: pattern.optional(),
};

export interface ActionOptions {
  observe?: Observe;
  settle_ms?: number;
  wait_for?: Pattern;
}

/** What an action says that it did. `quietMs` is for one whose effect is known to come late. */
export type Deed = string | { text: string; quietMs?: number; failed?: boolean };

const waitForMs = 20_000;

/** Waits for text, and returns why it did not come, if it did not. */
export async function missed(context: CallContext, wanted: Pattern, withinMs = waitForMs): Promise<string | undefined> {
  const { screen, deadline } = context;
  deadline.extend(withinMs);
  using waiting = deadline.child(withinMs);
  try {
    await awaitText(screen, wanted, waiting);
    return undefined;
  } catch (error) {
    if (deadline.signal.aborted || ShotboxError.from(error).exitStatus !== 1) throw error;
    return ShotboxError.from(error).message;
  }
}

export async function act(context: CallContext, options: ActionOptions, deed: () => Promise<Deed>): Promise<ToolReply> {
  const { screen, deadline } = context;
  const before = await lastSeen(context);
  await using settling = await Settling.begin(
    screen,
    before.windows.length > 0 && !treeless(before).includes(before.windows[0]!),
  );
  const done = await deed();
  const { text, quietMs, failed } = typeof done === 'string' ? { text: done } : done;

  const miss = options.wait_for && !failed ? await missed(context, options.wait_for) : undefined;
  // From here on, a program's end is news to report, and no reason to fail.
  deadline.exitWatcher = undefined;
  const working = (): Promise<boolean> => isWorking(context);
  const unsettled = await settling.wait({ withinMs: options.settle_ms, quietMs, working }, deadline);
  const seen = await observe(context, options.observe ?? 'changes');
  const lines = [text, miss && `wait_for: ${miss}`, unsettled && `Did not settle: ${unsettled}.`, seen.text];
  return { text: lines.filter(Boolean).join('\n'), images: seen.images, failed: failed || miss !== undefined };
}

interface Action<Name extends string, Shape extends z.ZodRawShape> extends Pick<
  Tool<Name, z.ZodObject>,
  'name' | 'summary' | 'needs' | 'destructive'
> {
  fields: Shape;
  act(context: CallContext, input: z.output<z.ZodObject<Shape>>): Promise<Deed>;
}

/** A tool that acts, settles and observes. It takes `observe`, `settle_ms` and `wait_for` besides its own fields. */
export function defineAction<const Name extends string, Shape extends z.ZodRawShape>(action: Action<Name, Shape>) {
  const { name, summary, needs, destructive, fields } = action;
  return defineTool({
    name,
    summary,
    needs,
    destructive,
    effect: 'input',
    input: z.strictObject({ ...fields, ...actionFields }),
    run: (context, input) =>
      act(context, input as ActionOptions, () => action.act(context, input as z.output<z.ZodObject<Shape>>)),
  });
}

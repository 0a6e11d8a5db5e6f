// A tool that acts: the action layer does the work and the waiting, and this puts what came of it into words.
import * as z from 'zod';
import { Pattern } from '@shotbox/core/internal';
import { doubtSentence, performLogged, type CallContext } from '@shotbox/host/internal';
import { agentObserverOf, endingAtRest, type ActionResult } from '@shotbox/screen/internal';
import { observe, observeKinds } from './observe.js';
import { defineTool, type Tool, type ToolReply } from './tool.js';

export const actionFields = {
  observe: z.enum(observeKinds).optional(),
  settle_ms: z.number().min(0).max(10_000).optional(),
  wait_for: z.string().optional(),
};

export type ActionOptions = z.output<z.ZodObject<typeof actionFields>> & { exact?: boolean };

/** What an action did, and the sentence that says so. */
export type Described = Partial<ActionResult> & { text: string; failed?: boolean };

export async function act(
  context: CallContext,
  options: ActionOptions,
  action: () => Promise<Described>,
): Promise<ToolReply> {
  const { observe: kind = 'changes', settle_ms: settleWithinMs, wait_for: awaited, exact } = options;
  const waitFor = awaited === undefined ? undefined : new Pattern(awaited, { exact });
  const observer = agentObserverOf(context.screen);
  const promptly = () => endingAtRest(context.deadline, action);
  const {
    result,
    missed,
    unsettled: why,
  } = await performLogged(context, promptly, {
    settle: true,
    settleWithinMs,
    waitFor,
    exact,
    observer,
  });
  const seen = await observe(context, kind);
  const unsettled = why && `Did not settle: ${why}.`;
  const lines = [
    result.text,
    result.doubtful && doubtSentence(result),
    missed && `wait_for: ${missed.message}`,
    unsettled,
    seen.text,
  ];
  const failed = result.failed || missed !== undefined;
  return { text: lines.filter(Boolean).join('\n'), images: seen.images, failed, unsettled };
}

interface Action<Name extends string, Shape extends z.ZodRawShape> extends Pick<
  Tool<Name, z.ZodObject>,
  'name' | 'summary' | 'needs' | 'destructive'
> {
  fields: Shape;
  act(context: CallContext, input: z.output<z.ZodObject<Shape>>): Promise<Described>;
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

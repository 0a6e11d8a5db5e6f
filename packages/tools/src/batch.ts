import * as z from 'zod';
import { checkLimit, limits, nearest, quote, ShotboxError } from '@shotbox/core/internal';
import { validate, type CallContext, type Operation } from '@shotbox/host/internal';
import { agentObserverOf, settle } from '@shotbox/screen/internal';
import { act, actionFields } from './action.js';
import { observe } from './observe.js';
import { defineTool, failureText, type ToolReply } from './tool.js';

const step = z.strictObject({
  tool: z.string(),
  arguments: z.record(z.string(), z.unknown()).meta({ listedAs: 'object' }).optional(),
});

function toolNamed(tools: readonly Operation[], name: string): Operation {
  const operation = tools.find((tool) => tool.name === `tool ${name}`);
  if (operation) return operation;
  const names = tools.map((tool) => tool.name.slice('tool '.length));
  throw new ShotboxError(
    'bad-input',
    `${quote(name)} cannot be a step; these can: ${nearest(name, names, names.length).join(', ')}`,
  );
}

/** Every step is checked before the first one runs, so that a slip in the last does not leave a job half done. */
function plan(tools: readonly Operation[], steps: z.output<typeof step>[], settleMs: number | undefined) {
  checkLimit('the batch', steps.length, limits.batchSteps, 'steps');
  return steps.map(({ tool, arguments: { session: _session, ...given } = {} }, index) => {
    try {
      const { name, effect, input: schema } = toolNamed(tools, tool);
      const usual = Object.entries({ observe: 'none', settle_ms: settleMs }).filter(([key]) => key in schema.shape);
      const input = { ...Object.fromEntries(usual), ...given };
      validate(tool, schema, input);
      return { name, input, acts: effect === 'input' };
    } catch (error) {
      throw new ShotboxError('bad-input', `step ${index + 1}: ${ShotboxError.from(error).message}`, {
        details: ['no step was run'],
      });
    }
  });
}

async function runStep(
  context: CallContext,
  { name, input, acts }: { name: string; input: object; acts: boolean },
): Promise<ToolReply> {
  try {
    return (await context.call(name, input)).result as ToolReply;
  } catch (error) {
    context.deadline.signal.throwIfAborted();
    return { text: failureText(error, acts), failed: true };
  }
}

/** Nobody reads "Did not settle" before the next step, whose input a busy program may drop. So it gets longer. */
async function afterLongerWait({ screen, deadline }: CallContext, reply: ToolReply): Promise<ToolReply> {
  if (!reply.unsettled || reply.failed) return reply;
  deadline.extend(screen.timing.profiles.beforeNextStep.withinMs);
  if (await settle(screen, 'beforeNextStep', deadline)) return reply;
  return { ...reply, text: reply.text.replace(`\n${reply.unsettled}`, '') };
}

/** Each step has a deadline of its own, and the longest is that of a wait. */
const stepMs = 700_000;

/** The tool that runs others of `tools`. */
export const batchOf = (tools: readonly Operation[]): Operation =>
  defineTool({
    name: 'batch',
    summary:
      'Run up to 100 steps in one call, settling after each, and report the changes once at the end. It stops at the ' +
      'first failure. A step is any tool but launch and those about sessions. Prefer it when you know the next steps.',
    effect: 'input',
    // It can do whatever a step can.
    destructive: true,
    openWorld: true,
    runsSteps: true,
    input: z.strictObject({ steps: z.array(step).min(1), ...actionFields }),
    async run(context, { steps, ...options }) {
      const planned = plan(tools, steps, options.settle_ms);
      await agentObserverOf(context.screen).baseline(context.deadline);
      const replies: ToolReply[] = [];
      for (const next of planned) {
        context.deadline.extend(stepMs);
        const reply = await runStep(context, next);
        const isBounded = next === planned.at(-1) || (next.input as { settle_ms?: number }).settle_ms !== undefined;
        replies.push(isBounded ? reply : await afterLongerWait(context, reply));
        if (replies.at(-1)!.failed) break;
      }
      const failed = replies.at(-1)!.failed === true;
      const lines = replies.map(
        (reply, index) => `${index + 1}. ${reply.failed ? `${steps[index]!.tool} failed: ` : ''}${reply.text}`,
      );
      if (failed) lines.push(`Stopped at step ${replies.length} of ${steps.length}. How things stand:`);
      const ending =
        options.wait_for && !failed
          ? await act(context, options, () => Promise.resolve({ text: '', reaction: 'afterWait' }))
          : await observe(context, options.observe ?? (failed ? 'snapshot' : 'changes'));
      return {
        text: [...lines, ending.text].filter(Boolean).join('\n'),
        images: [...replies, ending].flatMap(({ images = [] }) => images),
        failed: failed || ending.failed,
      };
    },
  });

// What every operation that acts shares: its options, its wait afterwards, and its place in the trace.
import * as z from 'zod';
import { exact } from '../runtime/fields.js';
import { Pattern } from '@shotbox/core/internal';
import {
  Observer,
  perform,
  reportKinds,
  type ActionResult,
  type Outcome,
  type Performed,
  type PerformOptions,
} from '@shotbox/screen/internal';
import type { LoggedStep } from '../runtime/call-log.js';
import { exitReports } from '../runtime/exit-reports.js';
import type { CallContext } from '../runtime/operation.js';

export const actionFields = {
  observe: z
    .enum([...reportKinds, 'none'])
    .meta({
      placeholder: 'KIND',
      description: 'Then wait for the program to settle, and print what changed or a snapshot.',
    })
    .optional(),
  waitFor: z
    .string()
    .meta({ placeholder: 'TEXT', description: 'Then wait for this text to show anywhere, for up to 20s or --timeout.' })
    .optional(),
  exact,
};

export type ActionInput = z.output<z.ZodObject<typeof actionFields>>;

/** What every action's data has. */
export interface Acted {
  /** `confirmed` when the program showed what the verb implies; `sent` when nothing could be checked. */
  outcome: Outcome;
  /** Why it is only `sent`. */
  reason?: string;
  /** What `observe` asked for. */
  observation?: string;
}

/** Keys and points are for games too, so their commands return as soon as the input is taken. */
function isRaw(step: LoggedStep): boolean {
  return 'target' in step ? step.target.kind === 'point' : ['key', 'type', 'move-by'].includes(step.verb);
}

/** What is said beside a success that may not be one. */
export function doubtSentence({ reason }: Partial<ActionResult>): string {
  return `Not confirmed: ${reason}.`;
}

/** Performs an action, and logs the steps that it took and how it then waited. */
export async function performLogged<Result extends Partial<ActionResult> & { failed?: boolean }>(
  { screen, deadline, log }: CallContext,
  action: () => Promise<Result>,
  options: PerformOptions & { exact?: boolean },
): Promise<Performed<Result>> {
  const performed = await perform(screen, action, options, deadline);
  log.steps.push(...(performed.result.steps ?? []));
  const [last, { waitFor, exact }] = [log.steps.at(-1), options];
  if (waitFor && !performed.missed)
    log.waits.push({ verb: 'call', name: 'wait shown', input: { text: waitFor.source, exact } });
  else if (options.settle && last && isRaw(last)) log.waits.push({ verb: 'settle' });
  return performed;
}

/**
 * Runs the action of a command or a library call. One that `settles` waits for the program to finish reacting, and so
 * does any that is observed.
 */
export async function act<Result extends Partial<ActionResult>>(
  context: CallContext,
  { observe = 'none', waitFor, exact, settles = false }: ActionInput & { settles?: boolean },
  action: () => Promise<Result>,
): Promise<[Result, Acted]> {
  const { screen, programs, deadline, log } = context;
  const observer = observe === 'none' ? undefined : new Observer(screen);
  const ended = new Set(observer && programs.list().flatMap(({ pid, running }) => (running ? [] : pid)));
  const { result, missed, unsettled } = await performLogged(context, action, {
    settle: settles || observer !== undefined || waitFor !== undefined,
    waitFor: waitFor === undefined ? undefined : new Pattern(waitFor, { exact }),
    waitForMs: context.timeoutMs,
    exact,
    observer,
  });
  if (observer && observe !== 'none') {
    const { text, needsScreenshot } = await observer.report(observe, { exits: exitReports(context, ended) }, deadline);
    const advice = needsScreenshot && `${needsScreenshot} A screenshot would show more.`;
    log.observation = [unsettled && `Did not settle: ${unsettled}.`, text, advice].filter(Boolean).join('\n');
  }
  if (result.doubtful) log.doubt = doubtSentence(result);
  if (missed) throw log.observation ? missed.withDetails(log.observation) : missed;
  const { outcome = 'sent', reason = 'nothing shows whether it had an effect' } = result;
  return [
    result,
    { outcome, ...(outcome === 'sent' && { reason }), ...(observer && { observation: log.observation }) },
  ];
}

/** The same for work that takes no step of the action layer, and is replayed as the call that it is. */
export async function actPlainly<Result>(
  context: CallContext,
  input: ActionInput,
  work: () => Promise<Result>,
  outcomeOf: (result: Result) => Outcome = () => 'sent',
): Promise<[Result, Acted]> {
  const [{ done }, acted] = await act(context, input, async () => {
    const done = await work();
    return { done, outcome: outcomeOf(done) };
  });
  return [done, acted];
}

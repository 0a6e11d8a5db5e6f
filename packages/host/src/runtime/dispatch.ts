// The one way in to the table: it validates, starts the deadline, watches programs and explains failures.
import { Deadline, debug, quote, ShotboxError } from '@shotbox/core/internal';
import type { Files, Reply, Request } from '@shotbox/protocol/internal';
import type { TracedStep } from '../tracing/traced-step.js';
import type { HostContext } from './context.js';
import { personNote } from './control.js';
import { explainFailure } from './explain-failure.js';
import { validate } from './fields.js';
import { defaultTimeoutMs, needs, type CallContext, type Caller, type Operation } from './operation.js';

/** A deadline of 0 means "as things are now", and that takes one look. */
const shortestTimeoutMs = 100;

/** How long an operation has to let go of what it holds once its call has ended. */
const unwindMs = 1000;

async function admit(host: HostContext, { name, fromSandbox }: Request): Promise<Operation> {
  const operation = await host.findOperation(name);
  if (!operation) throw new ShotboxError('bad-input', `this session's host has no operation ${quote(name)}`);
  if (fromSandbox && (operation.privileged || operation.only === 'tool')) {
    throw new ShotboxError(
      'forbidden',
      `${name} is not for a command in the sandbox: run it from outside, with --session`,
    );
  }
  const lacking = operation.needs?.map((need) => needs[need]).find(({ has }) => !has(host))?.lacking;
  if (lacking) throw new ShotboxError('unsupported', `${name} needs a session with ${lacking}`);
  return operation;
}

/** Adds to a reply what is said beside its result: in the text that a model reads, or as a remark and a field. */
function withRemark(reply: Reply, operation: Operation, remark: string, fields: object): Reply {
  const { result, text } = reply;
  const isRecord = typeof result === 'object' && result !== null && !Array.isArray(result);
  const forModel = operation.only === 'tool' ? { text: `${text}\n${remark}` } : {};
  return {
    ...reply,
    remarks: [...(reply.remarks ?? []), remark],
    result: isRecord ? { ...result, ...fields, ...forModel } : result,
  };
}

/** Where a call stands: by itself or in a batch it is a step, and anything else is part of a step. */
type Nesting = { batch?: number } | { within: TracedStep | undefined };

export async function dispatch(
  host: HostContext,
  request: Request,
  files: Files,
  signal: AbortSignal,
  nesting: Nesting = {},
): Promise<Reply> {
  debug(`call: ${request.name}`);
  const operation = await admit(host, request);
  const input = validate(operation.name, operation.input, request.input);
  const timeoutMs = request.timeoutMs ?? operation.timeoutMs ?? defaultTimeoutMs;
  if (!(timeoutMs >= 0))
    throw new ShotboxError('bad-input', `timeoutMs must be a number of milliseconds, not ${timeoutMs}`);

  using deadline = new Deadline(
    { timeoutMs: Math.max(timeoutMs, shortestTimeoutMs), signal },
    `${operation.name} did not finish`,
  );
  if (operation.effect !== 'manage') deadline.endWith(host.lost);
  deadline.signal.throwIfAborted();
  deadline.exitWatcher = host.programs.exitWatcher();
  const isStep = !('within' in nesting);

  async function perform(step?: TracedStep): Promise<Reply> {
    const caller: Caller = { ...(step?.files ?? files), cwd: request.cwd, fromSandbox: request.fromSandbox === true };
    const call: CallContext['call'] = async (name, input, options) => {
      const inner = operation.runsSteps ? { batch: step?.number } : { within: step };
      const reply = await dispatch(
        host,
        { ...request, ...options, name, input },
        operation.runsSteps ? files : caller,
        deadline.signal,
        inner,
      );
      if (!operation.runsSteps) step?.called(name, input, reply);
      return reply;
    };
    const running = (async () => {
      const disturbs = isStep && !operation.runsSteps && (operation.disturbs?.(input) ?? operation.effect === 'input');
      using _turn = disturbs ? await host.control.beginAction(deadline) : undefined;
      if (disturbs) deadline.note(`${operation.name} did not finish`);
      await step?.prepare();
      return await operation.run({ ...host, deadline, caller, call }, input);
    })();
    try {
      const result = await deadline
        .race(running)
        .catch((error: unknown) => (operation.endsWithCaller ? running : Promise.reject(error)));
      return {
        result,
        text: operation.text(result, input),
        passed: operation.passed?.(result) ?? true,
        undecided: operation.undecided?.(result),
        reports: operation.reports?.(result),
        remarks: operation.remarks?.(result),
      };
    } catch (error) {
      await new Deadline().attempt(unwindMs, () => running.catch(() => {}));
      throw await explainFailure(host, ShotboxError.from(error), request, files);
    }
  }

  const recorder = isStep && !operation.untraced ? host.tracing.recorder : undefined;
  const parent = 'batch' in nesting ? nesting.batch : undefined;
  const done: { reply: Reply; link?: string } = recorder
    ? await recorder.step({ operation, request, files, parent }, perform)
    : { reply: await perform() };
  const reply = done.link
    ? withRemark(done.reply, operation, `Link, good for an hour: ${done.link}`, { link: done.link })
    : done.reply;
  const watched =
    isStep && host.control.driver === 'person' && (operation.effect === 'look' || operation.effect === 'wait');
  return watched ? withRemark(reply, operation, personNote, { personInControl: true }) : reply;
}

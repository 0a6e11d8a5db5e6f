// The one way in to the table: it validates, starts the deadline, watches programs and explains failures.
import { debug, messageOf, printable, Progress, quote, ShotboxError } from '@shotbox/core/internal';
import { encodePng } from '@shotbox/pixels';
import { validate } from '../operations/fields.js';
import { defaultTimeoutMs, needs, type CallContext, type Caller, type Operation } from '../operations/operation.js';
import { operations } from '../operations/table.js';
import type { Files, Reply, Request } from '../wire/protocol.js';
import type { HostContext } from './context.js';

/** A deadline of 0 means "as things are now", and that takes one look. */
const shortestTimeoutMs = 100;

/** How long an operation has to let go of what it holds once its call has ended. */
const unwindMs = 1000;

const failurePictureMs = 3000;

/** An error that comes up through a nested call is explained once. */
const explained = new WeakSet<ShotboxError>();

/** Leaves a picture of the screen as it is, and returns the line that says where. */
export async function leaveFailurePicture({ screen }: HostContext, files: Files, path: string): Promise<string> {
  try {
    using progress = new Progress({ timeoutMs: failurePictureMs }, 'the screen was not captured');
    const { bitmap } = await progress.race(screen.display.capture());
    await progress.race(files.write(path, await encodePng(bitmap)));
    return `picture: ${printable(path)}`;
  } catch (error) {
    return `no picture: ${messageOf(error)}`;
  }
}

async function explain(host: HostContext, error: ShotboxError, request: Request, files: Files): Promise<ShotboxError> {
  if (error.exitStatus !== 1 || explained.has(error)) return error;
  const path = request.failed ?? host.seal.env.SHOTBOX_FAILED;
  const picture = path ? [await leaveFailurePicture(host, files, path)] : [];
  const fuller = error.withDetails(...(error.code === 'timeout' ? host.programs.lastWords() : []), ...picture);
  explained.add(fuller);
  return fuller;
}

function admit(host: HostContext, { name, fromSandbox }: Request): Operation {
  const operation = operations.get(name);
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

export async function dispatch(host: HostContext, request: Request, files: Files, signal: AbortSignal): Promise<Reply> {
  debug(`call: ${request.name}`);
  const operation = admit(host, request);
  const input = validate(operation.name, operation.input, request.input);
  const timeoutMs = request.timeoutMs ?? operation.timeoutMs ?? defaultTimeoutMs;
  if (!(timeoutMs >= 0))
    throw new ShotboxError('bad-input', `timeoutMs must be a number of milliseconds, not ${timeoutMs}`);

  using progress = new Progress(
    { timeoutMs: Math.max(timeoutMs, shortestTimeoutMs), signal },
    `${operation.name} did not finish`,
  );
  if (operation.effect !== 'manage') progress.endWith(host.lost);
  progress.signal.throwIfAborted();
  progress.doom = host.programs.doom();

  const caller: Caller = { ...files, cwd: request.cwd, fromSandbox: request.fromSandbox === true };
  const call: CallContext['call'] = (name, input, options) =>
    dispatch(host, { ...request, ...options, name, input }, files, progress.signal);
  const running = (async () => operation.run({ ...host, progress, caller, call, operations }, input))();
  try {
    const result = await progress.race(running);
    return {
      result,
      text: operation.text(result, input),
      passed: operation.passed?.(result) ?? true,
      undecided: operation.undecided?.(result),
      reports: operation.reports?.(result),
    };
  } catch (error) {
    await new Progress().attempt(unwindMs, () => running.catch(() => {}));
    throw await explain(host, ShotboxError.from(error), request, files);
  }
}

// The session that a run works in, with its program on the screen.
import {
  Cleanup,
  findExecutable,
  printable,
  ShotboxError,
  showCommand,
  type Backend,
  type Deadline,
} from '@shotbox/core/internal';
import {
  announceVnc,
  emitWarning,
  call,
  connectTo,
  graphicalOption,
  loadHostProcess,
  loadStopHost,
  socketVariable,
  type Calls,
  type GivenOptions,
} from '@shotbox/session/internal';
import { keyVariable } from './model.js';
import type { Settings } from './options.js';

export interface AgentSession extends AsyncDisposable {
  calls: Calls;
  backend: Backend;
}

/** How long to wait for a program whose screen never settles. */
const settleWithinMs = 3000;

function optionsFor({ sessionOptions = {}, graphical, width, height, session }: Settings): GivenOptions {
  const isGraphical = graphical === true || (sessionOptions.screen ?? graphicalOption(sessionOptions)) !== undefined;
  const size = isGraphical
    ? { screen: `${width ?? 1280}x${height ?? 800}` }
    : { terminal: `${width ?? 120}x${height ?? 40}` };
  return { ...size, ...sessionOptions, name: session };
}

async function connect(settings: Settings, cleanup: Cleanup, deadline: Deadline): Promise<Calls> {
  const { session, sessionOptions } = settings;
  const orNone = (error: unknown): undefined => {
    if (ShotboxError.from(error).code !== 'no-session') throw error;
    return undefined;
  };
  const running =
    session !== undefined || process.env[socketVariable] ? await connectTo(session).catch(orNone) : undefined;
  if (running) {
    cleanup.use(running);
    await call(running, 'reuse', { given: sessionOptions ?? {} });
    return running;
  }
  if (sessionOptions?.pass?.includes(keyVariable)) {
    throw new ShotboxError(
      'forbidden',
      `${keyVariable} is kept out of the session: give the program its own with --env`,
    );
  }
  const { spawnHost } = await loadHostProcess();
  const order = { options: optionsFor(settings), lasting: false };
  const connection = await spawnHost(order, { signal: deadline.signal, withheld: [keyVariable] });
  cleanup.defer(async () => (await (await loadStopHost()).stopHost(connection)).warnings.forEach(emitWarning));
  return connection;
}

/** Starts the program and returns its pid, unless it is there already. */
async function startProgram(calls: Calls, backend: Backend, { command, log }: Settings): Promise<number | undefined> {
  const running = (await call(calls, 'ps', {})).filter((program) => program.running);
  const windows = await call(calls, 'windows', {});
  const isTerminal = backend === 'terminal';
  // A tmux pane that was joined has a window, and no program of ours.
  const isTaken =
    isTerminal && windows.some(({ spawnedPid }) => !spawnedPid || running.some(({ pid }) => pid === spawnedPid));
  if (running.some((program) => command && showCommand(program.command) === showCommand(command))) return;
  if (isTaken) {
    const [name = 'another program'] = windows[0]?.command ?? [];
    if (command) log(`the terminal is taken, so the model works ${printable(name)}, and not ${showCommand(command)}`);
    return;
  }
  if (!command && !isTerminal) {
    if (running.length > 0) return;
    throw new ShotboxError('bad-input', 'there is no program to work: name one after --, or with --command');
  }
  if (!command) log('no program was named, so the model has a shell');
  return (await call(calls, 'spawn', { command: [...(command ?? [findExecutable('bash') ? 'bash' : 'sh'])] })).pid;
}

/** A terminal keeps its window when the program fails, and a model would be paid to look at the error. */
async function checkStarted(calls: Calls, pid: number): Promise<void> {
  const { command = [], exit } = (await call(calls, 'ps', {})).find((program) => program.pid === pid) ?? {};
  if (!exit || exit.status === 0) return;
  const { text } = await call(calls, 'terminal view', {});
  throw new ShotboxError('program-exited', `${showCommand(command)} exited at once, with status ${exit.status}`, {
    details: text.split('\n').filter(Boolean).map(printable),
  });
}

export async function openSession(settings: Settings, deadline: Deadline): Promise<AgentSession> {
  await using cleanup = new Cleanup();
  const { signal } = deadline;
  const calls = await connect(settings, cleanup, deadline);
  const { backend, attach, vnc } = await call(calls, 'info', {});
  announceVnc(vnc);
  if (attach) settings.log(`to watch: ${showCommand(attach)}`);
  const pid = await startProgram(calls, backend, settings);
  await call(calls, 'wait window', {}, { signal });
  await call(calls, 'wait stable', { quietMs: 300 }, { signal, timeoutMs: settleWithinMs }).catch((error: unknown) => {
    if (ShotboxError.from(error).code !== 'timeout') throw error;
  });
  if (pid !== undefined && backend === 'terminal') await checkStarted(calls, pid);
  const owner = cleanup.move();
  return { calls, backend, [Symbol.asyncDispose]: () => owner[Symbol.asyncDispose]() };
}

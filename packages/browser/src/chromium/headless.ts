import type { Readable, Writable } from 'node:stream';
import { Cleanup, Deadline, printable, ShotboxError } from '@shotbox/core/internal';
import { sealedHome } from '@shotbox/seal';
import { adviceOn, lastOutputLines } from '@shotbox/seal/internal';
import { Launched } from '../launch.js';
import { Devtools } from './devtools.js';
import { findChromiums } from './find.js';
import { headlessFlags } from './flags.js';

export interface Headless extends AsyncDisposable {
  devtools: Devtools;
}

const proxyVariables = ['http_proxy', 'https_proxy', 'all_proxy', 'no_proxy'].flatMap((name) => [
  name,
  name.toUpperCase(),
]);

/** Should this process be killed, the browser exits by itself, and it is this shell that removes the scratch home. */
const runThenCleanUp = 'scratch=$1 sockets=$2; shift 2; "$@"; status=$?; rm -rf -- "$scratch" "$sockets"; exit $status';

/** Chromium refuses to start as root with its sandbox on. */
function sandboxFlags(): string[] {
  return process.getuid?.() === 0 || process.env.SHOTBOX_CHROMIUM_SANDBOX === '0' ? ['--no-sandbox'] : [];
}

/** With `--remote-debugging-pipe`, Chromium reads descriptor 3 and writes 4, and ends each message with a NUL. */
function connect({ child }: Launched): Devtools {
  const [requests, replies] = [child.stdio[3] as Writable, child.stdio[4] as Readable];
  const devtools = new Devtools((message) => requests.write(`${message}\0`));
  let partial = '';
  replies.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.split('\0');
    parts[0] = partial + parts[0]!;
    partial = parts.pop()!;
    for (const message of parts) devtools.receive(message);
  });
  // A broken pipe means that the browser has gone, and its exit says why.
  for (const pipe of [requests, replies]) pipe.on('error', () => {});
  return devtools;
}

function exitError(browser: Launched, started: boolean): ShotboxError {
  const last = lastOutputLines(browser.output());
  const withoutOwnSandbox = 'set SHOTBOX_CHROMIUM_SANDBOX=0';
  const advice = adviceOn(browser.output(), { withoutOwnSandbox, shown: last.join('\n') });
  if (advice.length === 0 && /sandbox/i.test(last.join()))
    advice.push(`where its sandbox cannot work, ${withoutOwnSandbox}`);
  const details = [...last, ...advice];
  if (started) return new ShotboxError('tool-failed', `Chromium ${browser.ending}`, { details });
  return new ShotboxError('start-failed', `Chromium ${browser.ending} as it started`, { details });
}

async function start(executable: string, flags: readonly string[], deadline: Deadline): Promise<Headless> {
  await using cleanup = new Cleanup();
  const { env, folders } = cleanup.use(sealedHome({ pass: proxyVariables }));
  const own = ['--remote-debugging-pipe', `--user-data-dir=${env.HOME}/profile`, ...sandboxFlags()];
  const command = [executable, ...headlessFlags, ...own, ...flags];
  const browser = new Launched('/bin/sh', ['-c', runThenCleanUp, 'sh', ...folders, ...command], {
    env,
    stdio: ['ignore', 'pipe', 'pipe', 'pipe', 'pipe'],
  });
  // Its profile is thrown away, so there is nothing for it to save first.
  cleanup.defer(() => browser.kill(0));
  const devtools = connect(browser);
  let started = false;
  void browser.exited.then(() => devtools.close(exitError(browser, started)));
  deadline.note('Chromium did not start');
  await deadline.race(devtools.root.send('Browser.getVersion'));
  started = true;
  return cleanup.moveTo({ devtools });
}

/**
 * A fresh headless Chromium in a scratch home. It is driven over a pipe, which no other program can reach, and it
 * exits when that closes, so it cannot outlive this process.
 */
export async function startHeadless(flags: readonly string[], deadline: Deadline): Promise<Headless> {
  const failures: ShotboxError[] = [];
  const browsers = findChromiums();
  // Whether a browser can make its sandbox depends on its path under AppArmor, and on its setuid helper elsewhere.
  for (const executable of browsers) {
    try {
      return await start(executable, flags, deadline);
    } catch (error) {
      if (!(error instanceof ShotboxError && error.code === 'start-failed')) throw error;
      failures.push(error);
    }
  }
  const { headline, details } = failures[0]!;
  throw new ShotboxError('start-failed', headline, {
    details: [`tried: ${browsers.map(printable).join(', ')}`, ...details],
  });
}

const trialWithinMs = 60_000;

/** Why no browser starts, in one line, or undefined if one does. */
export async function chromiumProblem(): Promise<string | undefined> {
  using deadline = new Deadline({ timeoutMs: trialWithinMs });
  try {
    await using _browser = await startHeadless([], deadline);
    return undefined;
  } catch (error) {
    const { code, headline, details } = ShotboxError.from(error);
    // The last line is the cure, or else the browser's last words.
    return code === 'start-failed' ? `${headline}; ${details.at(-1)!.trim()}` : headline;
  }
}

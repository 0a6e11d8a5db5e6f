import type { Readable, Writable } from 'node:stream';
import { Cleanup, ShotboxError, type Deadline } from '@shotbox/core/internal';
import { sealedHome } from '@shotbox/seal';
import { lastOutputLines } from '@shotbox/seal/internal';
import { Launched } from '../launch.js';
import { Devtools } from './devtools.js';
import { findChromium } from './find.js';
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
  const details = lastOutputLines(browser.output());
  if (/sandbox/i.test(details.join())) details.push('where its sandbox cannot work, set SHOTBOX_CHROMIUM_SANDBOX=0');
  if (started) return new ShotboxError('tool-failed', `Chromium ${browser.ending}`, { details });
  return new ShotboxError('start-failed', `Chromium ${browser.ending} as it started`, { details });
}

/**
 * A fresh headless Chromium in a scratch home. It is driven over a pipe, which no other program can reach, and it
 * exits when that closes, so it cannot outlive this process.
 */
export async function startHeadless(flags: readonly string[], deadline: Deadline): Promise<Headless> {
  const executable = findChromium();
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

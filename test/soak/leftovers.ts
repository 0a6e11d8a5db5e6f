import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { commandOf, descriptorsOf, isZombie, processesUnder } from './usage.js';

const goneWithinMs = 15_000;

function filesIn(folder: string, named = /./): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((name) => named.test(name))
    .map((name) => join(folder, name));
}

/** Every thing of a kind that a session makes. Processes cannot escape the list, as the soak is a subreaper. */
function inventory(): string[] {
  return [
    ...processesUnder().map((pid) => `process ${pid} ${isZombie(pid) ? '(zombie)' : commandOf(pid)}`),
    ...filesIn(tmpdir(), /^shotbox-/),
    ...filesIn(join(process.env.XDG_RUNTIME_DIR!, 'shotbox')),
    ...filesIn('/tmp/.X11-unix'),
    ...filesIn('/tmp', /^\.X\d+-lock$/),
    ...(readFileSync('/proc/net/unix', 'latin1').match(/[@/]\S*(?:shotbox-|\.X11-unix)\S*$/gm) ?? []).map(
      (path) => `socket ${path}`,
    ),
    // Node keeps a spare on /dev/null from its first stream on.
    ...descriptorsOf(process.pid).flatMap((target) => (target === '/dev/null' ? [] : `descriptor ${target}`)),
  ];
}

/** Notes what there is. The result waits for all that has come since to go, and fails with a list if it does not. */
export function watchLeftovers(): (beforeEachLook?: () => void) => Promise<void> {
  const before = new Set(inventory());
  return async (beforeEachLook) => {
    const deadlineMs = performance.now() + goneWithinMs;
    for (;;) {
      beforeEachLook?.();
      const left = inventory().filter((thing) => !before.has(thing));
      if (left.length === 0) return;
      if (performance.now() > deadlineMs) throw new Error(`left behind:\n${left.join('\n')}`);
      await pause(20);
    }
  };
}

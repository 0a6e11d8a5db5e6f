import { readdirSync, readFileSync } from 'node:fs';

/** A processor that the tests may use, for `taskset -c`. */
export const oneCore = /Cpus_allowed_list:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]!;

export function isAlive(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

/** Every living descendant of a process that the test started. */
export function descendantsOf(pid: number): number[] {
  try {
    return readdirSync(`/proc/${pid}/task`)
      .flatMap((task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').split(' '))
      .filter(Boolean)
      .flatMap((child) => [Number(child), ...descendantsOf(Number(child))])
      .filter(isAlive);
  } catch {
    return [];
  }
}

/** A shell script whose children each dodge one way of being ended. It prints their pids, then `ready`, and waits. */
export const awkwardChildren = `
  linger='echo $$; exec sleep 600'
  { setsid sh -c "$linger" &
    (sh -c "$linger" &) &
    env -i setsid sh -c "$linger" &
    sh -c "trap '' TERM HUP INT; $linger" &
    (env -i setsid sh -c "trap '' TERM; $linger </dev/null >/dev/null 2>&1" &) &
  } > "$TMPDIR/pids"
  until [ "$(wc -l < "$TMPDIR/pids")" = 5 ]; do sleep 0.02; done
  cat "$TMPDIR/pids"
  echo ready
  exec sleep 600`;

/** The pids that `awkwardChildren` printed. */
export function printedPids(output: string) {
  return [...output.matchAll(/^\d+$/gm)].map(([pid]) => Number(pid));
}

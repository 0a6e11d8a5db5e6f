// For check scripts that need no test runner.
import { setTimeout as pause } from 'node:timers/promises';
import { printable, Deadline } from '@shotbox/core/internal';
import type { Page } from 'playwright-core';

export interface Checks {
  /** Prints `ok` or `FAIL`, and returns whether it passed. */
  check: (condition: unknown, what: string) => boolean;
  skip: (what: string) => void;
  /** Prints the tally, and returns the exit status: 1 if any check failed. */
  done: () => 0 | 1;
}

/** Counts checks and prints a line for each. */
export function checks(): Checks {
  const counts = { ok: 0, FAIL: 0, skip: 0 };
  const note = (outcome: keyof typeof counts, what: string): void => {
    counts[outcome]++;
    console.log(`${outcome.padEnd(4)} ${printable(what)}`);
  };
  return {
    check(condition, what) {
      // A promise is truthy whatever it comes to, so a forgotten await would always pass.
      const unawaited = condition instanceof Promise;
      const passed = Boolean(condition) && !unawaited;
      note(passed ? 'ok' : 'FAIL', unawaited ? `${what} (given a promise: await it)` : what);
      return passed;
    },
    skip: (what) => note('skip', what),
    done() {
      console.log(`${counts.ok} ok, ${counts.FAIL} failed, ${counts.skip} skipped`);
      return counts.FAIL > 0 ? 1 : 0;
    },
  };
}

/** A list that grows with each uncaught exception and `console.error` of the page from now on. */
export function pageErrors(page: Page): string[] {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.name ? `${error.name}: ${error.message}` : error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(message.text());
  });
  return errors;
}

/** Polls `test`, and resolves to its first truthy result, or to false after `ms`. A throw counts as not yet. */
export async function until<T>(test: () => T | Promise<T>, ms = 10_000): Promise<NonNullable<T> | false> {
  using deadline = new Deadline({ timeoutMs: ms });
  const look = async (): Promise<T> => test();
  while (!deadline.signal.aborted) {
    const result = await deadline.race(look()).catch(() => undefined);
    if (result) return result;
    await pause(Math.min(25, deadline.remainingMs));
  }
  return false;
}

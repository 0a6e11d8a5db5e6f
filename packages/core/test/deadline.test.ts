import { describe, expect, test } from 'vitest';
import { ChangeSignal, Cleanup, Deadline, ShotboxError, until } from '../src/internal.js';

const never = new Promise(() => {});

describe('Deadline', () => {
  test('a timeout says what was last seen', async () => {
    using deadline = new Deadline({ timeoutMs: 20 });
    const waiting = until(deadline, new ChangeSignal(), () => ({ notYet: 'no window matched "A"\nwindows: "B"' }));
    await expect(waiting).rejects.toMatchObject({
      code: 'timeout',
      exitStatus: 1,
      message: 'no window matched "A" within 0.02s\n  windows: "B"',
    });
  });

  test('a change during a look is not missed', async () => {
    using deadline = new Deadline();
    const changes = new ChangeSignal();
    let looks = 0;
    const found = await until(deadline, changes, () => {
      if (++looks > 1) return { found: looks };
      changes.notify();
      return { notYet: 'nothing' };
    });
    expect(found).toBe(2);
  });

  test("a signal's own error is kept, and any other reason is a cancellation", async () => {
    const lost = new ShotboxError('session-lost', 'gone');
    await expect(new Deadline({ signal: AbortSignal.abort(lost) }).race(never)).rejects.toBe(lost);
    await expect(new Deadline({ signal: AbortSignal.abort() }).race(never)).rejects.toMatchObject({
      code: 'cancelled',
    });
  });

  test('an attempt gives up quietly, unless the whole call has ended', async () => {
    expect(await new Deadline().attempt(5, () => never)).toBeUndefined();
    await expect(new Deadline({ timeoutMs: 5 }).attempt(60_000, () => never)).rejects.toMatchObject({
      code: 'timeout',
    });
  });

  test('time spent on request does not count against the deadline', async () => {
    using deadline = new Deadline({ timeoutMs: 60_000 });
    const before = deadline.remainingMs;
    const spent = deadline.sleep(50);
    expect(deadline.remainingMs).toBeGreaterThan(before);
    await spent;
  });
});

test('Cleanup runs every step in reverse, past a failure, and not what was moved', async () => {
  const ran: string[] = [];
  const cleanup = new Cleanup();
  cleanup.defer(() => ran.push('moved'));
  cleanup.move();
  cleanup.defer(() => ran.push('first'));
  cleanup.defer(() => Promise.reject(new Error('broken')));
  cleanup.defer(() => ran.push('last'));
  await expect(cleanup[Symbol.asyncDispose]()).rejects.toThrow('broken');
  expect(ran).toEqual(['last', 'first']);
});

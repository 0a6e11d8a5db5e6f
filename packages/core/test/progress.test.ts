import { describe, expect, test } from 'vitest';
import { ChangeSignal, Cleanup, Progress, ShotboxError, until } from '../src/internal.js';

const never = new Promise(() => {});

describe('Progress', () => {
  test('a timeout says what was last seen', async () => {
    using progress = new Progress({ timeoutMs: 20 });
    const waiting = until(progress, new ChangeSignal(), () => ({ notYet: 'no window matched "A"\nwindows: "B"' }));
    await expect(waiting).rejects.toMatchObject({
      code: 'timeout',
      exitStatus: 1,
      message: 'no window matched "A" within 0.02s\n  windows: "B"',
    });
  });

  test('a change during a look is not missed', async () => {
    using progress = new Progress();
    const changes = new ChangeSignal();
    let looks = 0;
    const found = await until(progress, changes, () => {
      if (++looks > 1) return { found: looks };
      changes.notify();
      return { notYet: 'nothing' };
    });
    expect(found).toBe(2);
  });

  test("a signal's own error is kept, and any other reason is a cancellation", async () => {
    const lost = new ShotboxError('session-lost', 'gone');
    await expect(new Progress({ signal: AbortSignal.abort(lost) }).race(never)).rejects.toBe(lost);
    await expect(new Progress({ signal: AbortSignal.abort() }).race(never)).rejects.toMatchObject({
      code: 'cancelled',
    });
  });

  test('an attempt gives up quietly, unless the whole call has ended', async () => {
    expect(await new Progress().attempt(5, () => never)).toBeUndefined();
    await expect(new Progress({ timeoutMs: 5 }).attempt(60_000, () => never)).rejects.toMatchObject({
      code: 'timeout',
    });
  });

  test('time spent on request does not count against the deadline', async () => {
    using progress = new Progress({ timeoutMs: 60_000 });
    const before = progress.remainingMs;
    const spent = progress.spend(50);
    expect(progress.remainingMs).toBeGreaterThan(before);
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

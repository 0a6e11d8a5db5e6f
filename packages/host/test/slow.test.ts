import { afterEach, expect, test, vi } from 'vitest';
import { Seal } from '@shotbox/seal';
import { shootTimeouts } from '../src/runners/shoot-options.js';
import { slowOf, startHost } from '../src/runners/start-host.js';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test('--slow wins over SHOTBOX_SLOW, which is then not read', () => {
  vi.stubEnv('SHOTBOX_SLOW', '2.5');
  expect(slowOf({})).toBe(2.5);
  vi.stubEnv('SHOTBOX_SLOW', 'very');
  expect(slowOf({ slow: 3 })).toBe(3);
  vi.stubEnv('SHOTBOX_SLOW', '');
  expect(slowOf({})).toBeUndefined();
});

test.each(['very', '0.5', '101', ' '])('SHOTBOX_SLOW=%j is refused before a seal is made', async (text) => {
  vi.stubEnv('SHOTBOX_SLOW', text);
  const create = vi.spyOn(Seal, 'create');
  await expect(startHost({}, { commandScript: '', loadTools: async () => [] })).rejects.toThrow(
    `SHOTBOX_SLOW must be a number from 1 to 100, not "${text}"`,
  );
  expect(create).not.toHaveBeenCalled();
});

test("it multiplies shoot's defaults, and never a timeout that was given", () => {
  expect(shootTimeouts(undefined, 3)).toEqual({ timeoutMs: 90_000, firstWindowMs: 15_000, stillChangingMs: 6000 });
  expect(shootTimeouts(700, 3).timeoutMs).toBe(700);
});

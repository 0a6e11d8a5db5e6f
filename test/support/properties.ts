import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { onTestFinished } from 'vitest';
import { ShotboxError } from '@shotbox/core';
import { repetitions, tempDir } from './scratch.js';

/** The same cases each time, and ten times as many in `scripts/test --full`. SHOTBOX_TEST_SEED picks others. */
export function seeded(runs = 200) {
  return { seed: Number(process.env.SHOTBOX_TEST_SEED ?? 1), numRuns: runs * repetitions(10) };
}

/** Text made of these pieces. */
export function textOf(pieces: Iterable<string>, maxLength = 12) {
  return fc.string({ unit: fc.constantFrom(...pieces), maxLength });
}

/** Text that is close enough to a format's own pieces to get past its first check. */
export function junkOf(pieces: Iterable<string>, maxLength = 10) {
  const own = { arbitrary: fc.constantFrom(...pieces), weight: 8 };
  return fc.string({ unit: fc.oneof(own, fc.string({ unit: 'binary', maxLength: 1 }), fc.string()), maxLength });
}

/** What a parser gives, or its refusal. Anything else that it throws fails the test. */
export async function orRefusal<T>(parse: () => T | Promise<T>): Promise<T | ShotboxError> {
  try {
    return await parse();
  } catch (error) {
    if (error instanceof ShotboxError && error.code !== 'internal') return error;
    throw error;
  }
}

/** Lengths for `cut`. */
export const anyCuts = fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 1 });

/** The stream in chunks of these lengths, over and over. */
export function cut(stream: Buffer, lengths: readonly number[]): Buffer[] {
  const chunks: Buffer[] = [];
  for (let at = 0; at < stream.length;)
    chunks.push(stream.subarray(at, (at += lengths[chunks.length % lengths.length]!)));
  return chunks;
}

/** A reader in this process gets each chunk by itself. */
export async function trickle(socket: Socket, chunks: readonly Buffer[]) {
  for (const chunk of chunks) {
    socket.write(chunk);
    await nextTurn();
  }
}

/** The path of a socket that is served until the test ends. */
export async function serve(connected: (socket: Socket) => void) {
  const path = join(tempDir(), 'socket');
  const server = createServer((socket) => connected(socket.on('error', () => {})));
  onTestFinished(() => void server.close());
  await new Promise<void>((resolve) => server.listen(path, resolve));
  return path;
}

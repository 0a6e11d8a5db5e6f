import { fstatSync, writeSync } from 'node:fs';
import { errnoOf, fileError, ShotboxError } from '@shotbox/core/internal';
import type { Outcome } from './spec.js';

/** Writes without making `process.stdout`, which costs a short command a tenth of its time. A closed pipe is no error. */
export function write(descriptor: 1 | 2, text: string): void {
  let bytes = Buffer.from(text);
  while (bytes.length > 0) {
    try {
      bytes = bytes.subarray(writeSync(descriptor, bytes));
    } catch (error) {
      if (errnoOf(error) === 'EPIPE' || descriptor === 2) return;
      if (errnoOf(error) !== 'EAGAIN') throw fileError('write', 'the output', error);
      // Someone made the pipe non-blocking, and its reader is behind.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    }
  }
}

export function printOutcome({ data, text = '', print }: Outcome, json: boolean): void {
  if (json) return data === undefined ? undefined : write(1, `${JSON.stringify(data, undefined, 2)}\n`);
  if (text === '') return;
  if (print && !fstatSync(1, { bigint: true }).isCharacterDevice())
    return print === 'verbatim' ? write(1, text) : undefined;
  write(1, text.endsWith('\n') ? text : `${text}\n`);
}

/** A warning, on stderr. */
export function warn(message: string): void {
  write(2, `shotbox: ${message}\n`);
}

export function printError(error: ShotboxError, json: boolean): void {
  const { code, message, sent } = error;
  try {
    if (json) printOutcome({ data: { error: { code, message, sent } } }, json);
  } catch {
    // The output may be what failed.
  }
  warn((sent ? error.withDetails('input was sent: look before you try again') : error).message);
  if (process.env.SHOTBOX_DEBUG) write(2, `${(error.cause instanceof Error ? error.cause : error).stack}\n`);
}

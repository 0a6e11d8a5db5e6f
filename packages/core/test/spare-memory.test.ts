import { expect, test } from 'vitest';
import { recycle, spareBuffer } from '../src/spare-memory.js';

test('a recycled buffer is lent again once, however often it was given back', () => {
  const first = spareBuffer(1000);
  recycle(first.subarray(1));
  recycle(first);
  expect(spareBuffer(999).buffer).not.toBe(first.buffer);
  expect(spareBuffer(1000).buffer).toBe(first.buffer);
  expect(spareBuffer(1000).buffer).not.toBe(first.buffer);
});

test("a caller's own memory is never lent", () => {
  const own = new Uint8Array(2000);
  recycle(own);
  expect(spareBuffer(2000).buffer).not.toBe(own.buffer);
});

import { closeSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/properties.js';
import { tempDir } from '../../../test/support/scratch.js';
import { encode, Message, Splitter, type Argument } from '../src/wire/framing.js';
import { accept, connectTo, listenAt, memoryFile } from '../src/wire/libc.js';
import { WaylandSocket } from '../src/wire/socket.js';

const word = fc.nat(0xffffffff);
const argument = fc.oneof(word, fc.integer({ max: -1 }), fc.string({ unit: 'binary' }), fc.uint32Array());
const message = fc.record({ object: word, opcode: fc.nat(0xffff), args: fc.array(argument, { maxLength: 6 }) });

function readLike(from: Message, like: Argument): Argument {
  if (typeof like === 'number') return like < 0 ? from.int() : from.uint();
  return typeof like === 'string' ? from.string() : Uint32Array.from(from.array());
}

test("a message has the bytes that Wayland's wire format gives it", () => {
  const bytes = '02000000 00002000 07000000 07000000 776c5f73 686d0000 01000000 03000000';
  expect(encode(2, 0, 7, 'wl_shm', 1, 3).toString('hex')).toBe(bytes.replaceAll(' ', ''));
});

test('messages come back as they were sent, however the stream is cut', () => {
  fc.assert(
    fc.property(fc.array(message), fc.array(fc.nat(40)), (sent, cuts) => {
      let stream = Buffer.concat(sent.map(({ object, opcode, args }) => encode(object, opcode, ...args)));
      const splitter = new Splitter();
      const got = [...cuts, stream.length].flatMap((length) => {
        const chunk = stream.subarray(0, length);
        stream = stream.subarray(length);
        return splitter.push(chunk);
      });
      const read = got.map((one, index) => ({
        object: one.object,
        opcode: one.opcode,
        args: sent[index]!.args.map((like) => readLike(one, like)),
      }));
      expect(read).toEqual(sent);
    }),
    seeded(300),
  );
});

test('any bytes are messages or a RangeError, and no read leaves its message', () => {
  const stream = fc.array(
    fc.oneof(
      fc.nat(16),
      fc.nat(8).map((words) => words << 18),
      word,
    ),
    { maxLength: 30 },
  );
  fc.assert(
    fc.property(stream, (words) => {
      try {
        const messages = new Splitter().push(Buffer.from(Uint32Array.from(words).buffer));
        return messages.every((one) => one.array().length * 4 < one.bytes.length);
      } catch (error) {
        return error instanceof RangeError;
      }
    }),
    seeded(300),
  );
});

test('more than a socket holds, with more descriptors than a write carries, arrives whole and in order', async () => {
  const path = join(tempDir(), 'socket');
  const listener = listenAt(path);
  using sender = new WaylandSocket(connectTo(path), { received() {}, closed() {} });
  const accepted = accept(listener)!;
  closeSync(listener);
  expect(accepted.pid).toBe(process.pid);

  const [fds, got]: [number[], string[]] = [[], []];
  using _receiver = new WaylandSocket(accepted.fd, {
    received(messages, more) {
      fds.push(...more.splice(0));
      for (const one of messages) {
        const fd = fds.shift()!;
        got.push(`${one.object} ${readFileSync(`/proc/self/fd/${fd}`, 'utf8')} ${one.string().length}`);
        closeSync(fd);
      }
    },
    closed() {},
  });
  const numbers = Array.from({ length: 300 }, (_, index) => index);
  for (const number of numbers) {
    const fd = memoryFile();
    writeSync(fd, `file${number}`);
    sender.write(encode(number, 0, 'x'.repeat(4000)), [fd]);
  }
  await expect.poll(() => got).toEqual(numbers.map((number) => `${number} file${number} 4000`));
});

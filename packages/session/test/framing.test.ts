import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Session } from '../src/index.js';
import { encodeFrame, FrameReader } from '../src/wire/framing.js';

test('messages come out whole however the stream is cut', () => {
  const message = fc.record(
    { text: fc.string({ unit: 'grapheme' }), blobs: fc.array(fc.uint8Array().map((bytes) => Buffer.from(bytes))) },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(message), fc.integer({ min: 1, max: 200 }), (messages, step) => {
      const stream = Buffer.concat(messages.flatMap(encodeFrame));
      const reader = new FrameReader();
      const read = [];
      for (let at = 0; at < stream.length; at += step) read.push(...reader.read(stream.subarray(at, at + step)));
      expect(read).toEqual(messages);
    }),
    { seed: 1 },
  );
});

test('a host turns away another version, and shrugs off noise', async () => {
  await using session = await Session.start();
  const answerTo = async (bytes: Uint8Array) => {
    const socket = connect(session.env.SHOTBOX_SOCKET!);
    socket.write(bytes);
    return Buffer.concat(await socket.toArray()).toString();
  };
  expect(await answerTo(Buffer.concat(encodeFrame({ type: 'hello', version: 0 })))).toContain(
    'another version of shotbox',
  );
  expect(await answerTo(Buffer.from('GET / HTTP/1.1\r\n\r\n'))).toBe('');
  expect(await session.windows()).toEqual([]);
});

import { connect } from 'node:net';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCuts, cut, seeded } from '../../../test/support/properties.js';
import { encodeFrame, FrameReader } from '../../protocol/src/framing.js';
import { Session } from '../src/index.js';

test('messages come out whole however the stream is cut', () => {
  const message = fc.record(
    {
      data: fc.json().map((json) => JSON.parse(json) as unknown),
      blobs: fc.array(fc.uint8Array().map((bytes) => Buffer.from(bytes))),
    },
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(message, { maxLength: 5 }), anyCuts, (messages, cuts) => {
      const reader = new FrameReader();
      const chunks = cut(Buffer.concat(messages.flatMap(encodeFrame)), cuts);
      expect(chunks.flatMap((chunk) => [...reader.read(chunk)])).toEqual(messages);
    }),
    seeded(100),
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

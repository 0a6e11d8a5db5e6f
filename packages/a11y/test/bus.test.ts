// The reading connection's own encoder and decoder, against dbus-next through a real daemon.
import { Message, sessionBus, Variant } from '@jellybrick/dbus-next';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { Cleanup, Deadline } from '@shotbox/core/internal';
import { Seal, startBus, type Bus } from '@shotbox/seal';
import { isNull } from '../src/atspi/protocol.js';
import { Connection, type Address } from '../src/bus/connection.js';
import { CallBatch } from '../src/bus/encode.js';

const peer: Address = ['org.example.Peer', '/peer'];
const mixed = 'ya(sn)a{sv}adxb';
let bus: Bus;
let connection: Connection;

beforeEach(async () => {
  const cleanup = new Cleanup();
  onTestFinished(() => cleanup[Symbol.asyncDispose]());
  bus = cleanup.use(await startBus(cleanup.use(await Seal.create({}))));
  const library = sessionBus({ busAddress: bus.address });
  library.on('error', () => {});
  cleanup.defer(() => library.disconnect());
  library.addMethodHandler((call) => {
    const values = [7, [['é', -2]], { key: new Variant('au', [1, 2 ** 32 - 1]) }, [], -5n, true];
    if (call.member === 'Echo') library.send(Message.newMethodReturn(call, call.signature, call.body));
    if (call.member === 'Mixed') library.send(Message.newMethodReturn(call, mixed, values));
    return call.member !== 'Missing';
  });
  await library.requestName(peer[0], 0);
  connection = cleanup.use(await Connection.open(bus.address, new Deadline()));
});

const method = (member: string, signature: string, reply = signature) =>
  CallBatch.method('org.example.Peer', member, signature, reply);

test('calls of every alignment, and one of megabytes, are answered as they were sent', async () => {
  const texts = [
    ...Array.from({ length: 300 }, (_, n) => 'aé日🙂'.repeat(n % 7) + 'x'.repeat(n)),
    '語'.repeat(1_000_000),
  ];
  const echo = method('Echo', 'sisvu');
  const replies = await Promise.all(
    texts.map((text, n) => connection.call(peer, echo, text, -n - 1, '', { double: n / 4 }, n)),
  );
  expect(replies).toEqual(texts.map((text, n) => [text, -n - 1, '', n / 4, n]));
});

test('structs, dictionaries, variants and empty arrays are decoded', async () => {
  expect(await connection.call(peer, method('Mixed', '', mixed))).toEqual([
    7,
    [['é', -2]],
    [['key', [1, 2 ** 32 - 1]]],
    [],
    -5,
    true,
  ]);
});

test('an error, and a reply of the wrong shape, are both refusals', async () => {
  expect(await connection.call(peer, method('Missing', ''))).toBeUndefined();
  expect(await connection.call(peer, method('Mixed', '', 's'))).toBeUndefined();
});

test('a malformed bus name from a program is never called', () => {
  expect(['', 'nodots', 'a..b', 'a.1b', ':1.5', 'org.example.Peer'].map((name) => isNull([name, '/x']))).toEqual([
    true,
    true,
    true,
    true,
    false,
    false,
  ]);
});

test('calls that are waiting end when the bus goes', async () => {
  const waiting = connection.call(peer, method('Unanswered', ''));
  await bus[Symbol.asyncDispose]();
  expect(await waiting).toBeUndefined();
  await expect.poll(() => connection.lost.aborted).toBe(true);
});

import type { EventEmitter } from 'node:events';
import type { Writable } from 'node:stream';
import { debug, messageOf, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Message } from '@jellybrick/dbus-next';

const busName = 'org.a11y.Bus';
const statusProperties = ['IsEnabled', 'ScreenReaderEnabled'];

/** Programs that must hear "nobody is listening" at first. After each such answer the service is announced anew. */
export interface Stalling {
  appliesTo(pid: number): boolean;
  /** Called each time that one asks, with the number of announcements so far. */
  isReady(sender: string, announcements: number): boolean;
}

/**
 * Stands in for at-spi-bus-launcher. Toolkits ask `org.a11y.Bus` on the session bus where the accessibility bus is and
 * whether anyone is listening; this answers "the same bus" and "yes".
 */
export async function serveBusAddress(address: string, stalling: Stalling, deadline: Deadline): Promise<Disposable> {
  const dbus = await import('@jellybrick/dbus-next');
  const yes = new dbus.Variant('b', true);

  function answerTo({ member }: Message): [signature: string, body: unknown[]] | undefined {
    if (member === 'GetAddress') return ['s', [address]];
    if (member === 'GetAll') return ['a{sv}', [Object.fromEntries(statusProperties.map((name) => [name, yes]))]];
    return member === 'Set' ? ['', []] : undefined;
  }

  const bus = dbus.sessionBus({ busAddress: address, authMethods: ['EXTERNAL', 'ANONYMOUS'] });
  // The reading connection is the one that reports a bus that has gone.
  (bus as EventEmitter).on('error', () => {});
  const stalled = new Set<string>();
  let announcements = 0;

  async function pidOf(sender: string): Promise<number> {
    const daemon = {
      destination: 'org.freedesktop.DBus',
      path: '/org/freedesktop/DBus',
      interface: 'org.freedesktop.DBus',
    };
    const ask = new dbus.Message({ ...daemon, member: 'GetConnectionUnixProcessID', signature: 's', body: [sender] });
    return bus.call(ask).then(
      (reply) => Number(reply?.body[0]),
      () => 0,
    );
  }

  /** In one write, which the daemon handles without a break, so that no program finds the name unowned. */
  async function announce(): Promise<void> {
    announcements++;
    const { stream } = (bus as unknown as { _connection: { stream: Writable } })._connection;
    stream.cork();
    const both = [bus.releaseName(busName), bus.requestName(busName, dbus.NameFlag.DO_NOT_QUEUE)];
    stream.uncork();
    await Promise.all(both);
  }

  /** Qt asks for `ScreenReaderEnabled`, and if that is false, for `IsEnabled`. */
  async function tellStatus(call: Message): Promise<void> {
    const { sender, body } = call;
    const isFirst = body[1] === 'ScreenReaderEnabled';
    if (isFirst && stalling.appliesTo(await pidOf(sender)) && !stalling.isReady(sender, announcements))
      stalled.add(sender);
    bus.send(dbus.Message.newMethodReturn(call, 'v', [new dbus.Variant('b', !stalled.has(sender))]));
    if (!isFirst && stalled.delete(sender)) await announce();
  }

  // The library's exported interfaces lose their members unless they are declared with decorators.
  bus.addMethodHandler((call) => {
    if (call.path !== '/org/a11y/bus') return false;
    if (call.member === 'Get' && statusProperties.some((name) => name === call.body[1])) {
      tellStatus(call).catch((error: unknown) => debug(`cannot tell a program of the bus: ${messageOf(error)}`));
      return true;
    }
    const answer = answerTo(call);
    if (answer) bus.send(dbus.Message.newMethodReturn(call, ...answer));
    return answer !== undefined;
  });
  try {
    const reply = await deadline.race(bus.requestName(busName, dbus.NameFlag.DO_NOT_QUEUE));
    if (reply !== dbus.RequestNameReply.PRIMARY_OWNER) {
      throw new ShotboxError('start-failed', `the bus at ${address} already has an accessibility service`);
    }
  } catch (error) {
    bus.disconnect();
    throw error;
  }
  return { [Symbol.dispose]: () => bus.disconnect() };
}

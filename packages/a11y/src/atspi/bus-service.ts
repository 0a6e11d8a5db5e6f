import type { EventEmitter } from 'node:events';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Message } from '@jellybrick/dbus-next';

const busName = 'org.a11y.Bus';
const statusProperties = ['IsEnabled', 'ScreenReaderEnabled'];

/**
 * Stands in for at-spi-bus-launcher. Toolkits ask `org.a11y.Bus` on the session bus where the accessibility bus is and
 * whether anyone is listening; this answers "the same bus" and "yes".
 */
export async function serveBusAddress(address: string, deadline: Deadline): Promise<Disposable> {
  const dbus = await import('@jellybrick/dbus-next');
  const yes = new dbus.Variant('b', true);

  function answerTo({ member, body }: Message): [signature: string, body: unknown[]] | undefined {
    if (member === 'GetAddress') return ['s', [address]];
    if (member === 'Get' && statusProperties.some((name) => name === body[1])) return ['v', [yes]];
    if (member === 'GetAll') return ['a{sv}', [Object.fromEntries(statusProperties.map((name) => [name, yes]))]];
    return member === 'Set' ? ['', []] : undefined;
  }

  const bus = dbus.sessionBus({ busAddress: address, authMethods: ['EXTERNAL', 'ANONYMOUS'] });
  // The reading connection is the one that reports a bus that has gone.
  (bus as EventEmitter).on('error', () => {});
  // The library's exported interfaces lose their members unless they are declared with decorators.
  bus.addMethodHandler((call) => {
    const answer = call.path === '/org/a11y/bus' ? answerTo(call) : undefined;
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

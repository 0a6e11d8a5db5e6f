import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CallOptions, Tool } from '@shotbox/core/internal';
import { underOrdinaryId } from './sandbox/stand-in.js';
import type { Seal } from './seal.js';
import type { Server } from './server.js';

export const dbusDaemon: Tool = { name: 'dbus-daemon', debianPackage: 'dbus-daemon' };

interface BusOptions {
  services?: boolean;
  sandboxed?: boolean;
}

export interface Bus extends Server {
  readonly address: string;
}

/**
 * With no service directory, nothing can be activated. The limits are raised because this is also the accessibility
 * bus, where one reader has thousands of calls under way.
 */
function configuration(address: string, services: boolean, anonymous: boolean): string {
  return `<busconfig>
  <type>session</type>${services ? '<standard_session_servicedirs/>' : ''}
  <listen>${address}</listen>
  <auth>EXTERNAL</auth>${anonymous ? '<auth>ANONYMOUS</auth><allow_anonymous/>' : ''}
  <policy context="default">
    <allow send_destination="*" eavesdrop="true"/>
    <allow eavesdrop="true"/>
    <allow own="*"/>
  </policy>
  <limit name="max_replies_per_connection">1000000</limit>
  <limit name="max_match_rules_per_connection">50000</limit>
  <limit name="max_incoming_bytes">1000000000</limit>
  <limit name="max_outgoing_bytes">1000000000</limit>
  <limit name="max_message_size">1000000000</limit>
</busconfig>
`;
}

async function startDaemon(seal: Seal, name: string, options: BusOptions, call?: CallOptions): Promise<Bus> {
  const address = `unix:path=${join(seal.runtimeDir, name)}`;
  const file = join(seal.controlDir, `${name}.conf`);
  // A client claims an id, and the bus must see the same. Root has two, so the bus sees the one that most programs have,
  // and the rest get in with no name. The socket's folder is what keeps other users out.
  const wrapper = options.sandboxed ? await underOrdinaryId(seal) : undefined;
  writeFileSync(file, configuration(address, options.services ?? false, process.getuid?.() === 0));
  const args = [`--config-file=${file}`, '--nofork', '--nopidfile', '--nosyslog', '--print-address=3'];
  return { ...(await seal.startServer({ tool: dbusDaemon, args, wrapper }, call)), address };
}

/**
 * Starts a session bus of the seal's own, and puts its address in the seal's environment. With `services`, it starts
 * the machine's installed services on demand, inside the seal. With `sandboxed`, programs in the sandbox can join it.
 */
export async function startBus(
  seal: Seal,
  call?: CallOptions,
  { services = false, sandboxed = false } = {},
): Promise<Bus> {
  const bus = await startDaemon(seal, 'bus', { services, sandboxed }, call);
  seal.addEnv({ DBUS_SESSION_BUS_ADDRESS: bus.address });
  return bus;
}

/** Starts an empty stand-in for the system bus, at the address that the seal's programs already have for it. */
export function startSystemBus(seal: Seal, call?: CallOptions, options: BusOptions = {}): Promise<Bus> {
  return startDaemon(seal, 'system-bus', options, call);
}

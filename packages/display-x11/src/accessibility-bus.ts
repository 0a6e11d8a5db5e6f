import type { Connection } from './wire/connection.js';
import { propertyMode } from './wire/protocol.js';

/** Qt looks for the bus's address on the root window. */
export async function postAccessibilityBus(x: Connection, address: string): Promise<void> {
  const property = await x.ask('InternAtom', false, 'AT_SPI_BUS');
  x.send('ChangeProperty', propertyMode.replace, x.root, property, x.atoms.STRING, 8, Buffer.from(address));
  await x.sync();
}

import { isUtf8 } from 'node:buffer';
import type { AtomName } from './atoms.js';
import { decodeCompoundText } from './compound-text.js';
import { unlessGone, type Connection } from './connection.js';
import { none, propertyMode, type Property } from './protocol.js';

/** In units of four bytes. No title or hint is longer, and a program cannot make us hold more. */
const maxPropertyLength = 16_384;

async function read(x: Connection, window: number, name: AtomName): Promise<Property | undefined> {
  const property = await unlessGone(x.ask('GetProperty', 0, window, x.atoms[name], none, 0, maxPropertyLength));
  return property?.type === none ? undefined : property;
}

/** A list of atoms, windows or cardinals. It is empty when the property or the window is not there. */
export async function readNumbers(x: Connection, window: number, name: AtomName): Promise<number[]> {
  const data = (await read(x, window, name))?.data ?? Buffer.alloc(0);
  return Array.from({ length: data.length >> 2 }, (_, index) => data.readInt32LE(index * 4));
}

export function propertyText(x: Connection, type: number, data: Buffer): string {
  if (type === x.atoms.COMPOUND_TEXT) return decodeCompoundText(data);
  // STRING means Latin-1, but many programs put UTF-8 there, and Latin-1 text is hardly ever valid as that.
  return data.toString(type === x.atoms.STRING && !isUtf8(data) ? 'latin1' : 'utf8');
}

export async function readString(x: Connection, window: number, name: AtomName): Promise<string | undefined> {
  const property = await read(x, window, name);
  return property && propertyText(x, property.type, property.data);
}

export function writeNumbers(x: Connection, window: number, name: AtomName, type: AtomName, values: number[]): void {
  x.send('ChangeProperty', propertyMode.replace, window, x.atoms[name], x.atoms[type], 32, values);
}

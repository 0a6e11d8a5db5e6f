// D-Bus messages from bytes. Structs and dictionary entries become arrays, and a variant becomes its value.

export const messageType = { call: 1, reply: 2, error: 3, signal: 4 } as const;

class Cursor {
  readonly bytes: Buffer;
  readonly little: boolean;
  at = 0;

  constructor(message: Buffer) {
    this.bytes = message;
    this.little = message[0] === 0x6c;
  }

  align(to: number): void {
    this.at += -this.at & (to - 1);
  }

  /** Steps over a number of `size` bytes, and says where it is. */
  fixed(size: number): number {
    this.align(size);
    return (this.at += size) - size;
  }

  uint32(): number {
    return this.little ? this.bytes.readUInt32LE(this.fixed(4)) : this.bytes.readUInt32BE(this.fixed(4));
  }

  text(length: number): string {
    const start = this.at;
    this.at += length + 1;
    return length === 0 ? '' : this.bytes.toString('utf8', start, start + length);
  }

  signature(): string {
    return this.text(this.bytes.readUInt8(this.at++));
  }
}

type Read = (cursor: Cursor) => unknown;

const readString: Read = (c) => c.text(c.uint32());

const simple: Record<string, Read> = {
  y: (c) => c.bytes.readUInt8(c.at++),
  b: (c) => c.uint32() !== 0,
  n: (c) => (c.little ? c.bytes.readInt16LE(c.fixed(2)) : c.bytes.readInt16BE(c.fixed(2))),
  q: (c) => (c.little ? c.bytes.readUInt16LE(c.fixed(2)) : c.bytes.readUInt16BE(c.fixed(2))),
  i: (c) => c.uint32() | 0,
  u: (c) => c.uint32(),
  h: (c) => c.uint32(),
  x: (c) => Number(c.little ? c.bytes.readBigInt64LE(c.fixed(8)) : c.bytes.readBigInt64BE(c.fixed(8))),
  t: (c) => Number(c.little ? c.bytes.readBigUInt64LE(c.fixed(8)) : c.bytes.readBigUInt64BE(c.fixed(8))),
  d: (c) => (c.little ? c.bytes.readDoubleLE(c.fixed(8)) : c.bytes.readDoubleBE(c.fixed(8))),
  s: readString,
  o: readString,
  g: (c) => c.signature(),
  v: (c) => readersOf(c.signature())[0]!(c),
};

/** Takes one whole type off the front of `codes`. */
function compileType(codes: string[]): Read {
  const code = codes.shift() ?? '';
  if (code === '(' || code === '{') {
    const members = compileTypes(codes);
    // An array of these would never end.
    if (members.length === 0) throw new Error('a D-Bus struct cannot be empty');
    return (cursor) => {
      cursor.align(8);
      return members.map((read) => read(cursor));
    };
  }
  if (code === 'a') {
    const alignment = '({xtd'.includes(codes[0] ?? '') ? 8 : 1;
    const read = compileType(codes);
    return (cursor) => {
      const length = cursor.uint32();
      cursor.align(alignment);
      const items: unknown[] = [];
      for (const end = cursor.at + length; cursor.at < end;) items.push(read(cursor));
      return items;
    };
  }
  const read = simple[code];
  if (!read) throw new Error(`"${code}" is no D-Bus type`);
  return read;
}

function compileTypes(codes: string[]): Read[] {
  const readers: Read[] = [];
  while (codes.length > 0 && codes[0] !== ')' && codes[0] !== '}') readers.push(compileType(codes));
  codes.shift();
  return readers;
}

const compiled = new Map<string, Read[]>();
const maxCompiled = 256;

function readersOf(signature: string): Read[] {
  let readers = compiled.get(signature);
  if (!readers) {
    readers = compileTypes(signature.split(''));
    if (compiled.size < maxCompiled) compiled.set(signature, readers);
  }
  return readers;
}

/** How long the message is whose first 16 bytes are at `offset`. */
export function messageLength(bytes: Buffer, offset: number): number {
  const uint32 = (at: number): number => (bytes[offset] === 0x6c ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at));
  return 16 + Math.ceil(uint32(offset + 12) / 8) * 8 + uint32(offset + 4);
}

/** A message. A malformed one throws. Its body is decoded only if asked for. */
export class Incoming {
  readonly type: number;
  path = '';
  interface = '';
  member = '';
  errorName = '';
  replySerial = 0;
  sender = '';
  signature = '';
  readonly #cursor: Cursor;
  readonly #bodyAt: number;

  constructor(message: Buffer) {
    const cursor = (this.#cursor = new Cursor(message));
    this.type = message.readUInt8(1);
    cursor.at = 12;
    for (const end = 16 + cursor.uint32(); cursor.at < end; cursor.align(8)) this.#readField(cursor);
    this.#bodyAt = cursor.at;
  }

  body(): unknown[] {
    this.#cursor.at = this.#bodyAt;
    return readersOf(this.signature).map((read) => read(this.#cursor));
  }

  #readField(cursor: Cursor): void {
    const code = cursor.bytes.readUInt8(cursor.at++);
    if (code < 1 || code > 8) return void simple.v!(cursor);
    // Each of these fields has one type, whose signature takes three bytes.
    cursor.at += 3;
    if (code === 5) this.replySerial = cursor.uint32();
    else if (code === 8) this.signature = cursor.signature();
    else {
      const length = cursor.uint32();
      // Making strings is most of the cost of a reply, and nothing reads these of one.
      if (code === 6 || this.type === messageType.reply) cursor.at += length + 1;
      else this[textFields[code]!] = cursor.text(length);
    }
  }
}

const textFields: Record<number, 'path' | 'interface' | 'member' | 'errorName' | 'sender'> = {
  1: 'path',
  2: 'interface',
  3: 'member',
  4: 'errorName',
  7: 'sender',
};

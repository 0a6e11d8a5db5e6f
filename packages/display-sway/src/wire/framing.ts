// A Wayland message is 32-bit words: its object, its size and opcode, then its arguments.

/** A number is one word. Descriptors travel beside the message, and take no room in it. */
export type Argument = number | string | Uint32Array;

const headerBytes = 8;
const padded = (length: number): number => Math.ceil(length / 4) * 4;

export function encode(object: number, opcode: number, ...args: Argument[]): Buffer {
  const parts = args.map((arg) => {
    if (typeof arg === 'number') return arg;
    return typeof arg === 'string' ? Buffer.from(`${arg}\0`) : Buffer.from(arg.buffer, arg.byteOffset, arg.byteLength);
  });
  const sizeOf = (part: number | Buffer): number => 4 + (typeof part === 'number' ? 0 : padded(part.length));
  const bytes = Buffer.alloc(parts.reduce<number>((sum, part) => sum + sizeOf(part), headerBytes));
  bytes.writeUInt32LE(object, 0);
  bytes.writeUInt16LE(opcode, 4);
  bytes.writeUInt16LE(bytes.length, 6);
  let at = headerBytes;
  for (const part of parts) {
    bytes.writeUInt32LE(typeof part === 'number' ? part >>> 0 : part.length, at);
    if (typeof part !== 'number') part.copy(bytes, at + 4);
    at += sizeOf(part);
  }
  return bytes;
}

/** One message, whose arguments are read in order. Reading past its end throws a `RangeError`. */
export class Message {
  readonly bytes: Buffer;
  readonly object: number;
  readonly opcode: number;
  #at = headerBytes;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
    this.object = bytes.readUInt32LE(0);
    this.opcode = bytes.readUInt16LE(4);
  }

  uint(): number {
    return this.#take(4).readUInt32LE();
  }

  int(): number {
    return this.#take(4).readInt32LE();
  }

  string(): string {
    return this.#take(this.uint()).subarray(0, -1).toString();
  }

  array(): number[] {
    const bytes = this.#take(this.uint());
    return Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(index * 4));
  }

  #take(length: number): Buffer {
    const start = this.#at;
    this.#at += padded(length);
    if (this.#at > this.bytes.length) throw new RangeError('a Wayland message is shorter than its arguments');
    return this.bytes.subarray(start, start + length);
  }
}

/** Finds the messages in a stream, however it was cut. */
export class Splitter {
  #rest: Buffer = Buffer.alloc(0);

  push(chunk: Buffer): Message[] {
    const bytes = this.#rest.length > 0 ? Buffer.concat([this.#rest, chunk]) : chunk;
    const messages: Message[] = [];
    let at = 0;
    while (at + headerBytes <= bytes.length) {
      const size = bytes.readUInt16LE(at + 6);
      if (size < headerBytes || size % 4 !== 0) throw new RangeError(`a Wayland message cannot have ${size} bytes`);
      if (at + size > bytes.length) break;
      messages.push(new Message(bytes.subarray(at, (at += size))));
    }
    this.#rest = bytes.subarray(at);
    return messages;
  }
}

// D-Bus method calls as bytes (the specification's "Message Protocol"), for the few argument types that AT-SPI takes.

/** A method of a D-Bus interface. `signature` is of its arguments, each one of `s`, `i`, `u`, `b` and `v`. */
export interface Method<Reply extends unknown[] = unknown[]> {
  readonly signature: string;
  /** The signatures that a reply may have. */
  readonly replies: readonly string[];
  /** The header fields that are the same in every call, ready to copy. */
  readonly fields: Buffer;
  /** Never set: it carries the type of the reply's values. */
  readonly reply?: Reply;
}

/** The only variant that is ever sent holds a double. */
export type Argument = string | number | boolean | { double: number };

const field = { path: 1, interface: 2, member: 3, destination: 6, signature: 8 } as const;
const littleEndianCall = Buffer.from(['l'.charCodeAt(0), 1, 0, 1]);

/** Calls laid end to end, so that thousands leave in one write. */
export class CallBatch {
  #bytes = Buffer.alloc(0);
  #length = 0;
  /** Where the message being written began: alignment counts from there. */
  #start = 0;

  static method<Reply extends unknown[]>(
    interfaceName: string,
    member: string,
    signature: string,
    ...replies: string[]
  ): Method<Reply> {
    const batch = new CallBatch();
    batch.#reserve(64 + interfaceName.length + member.length);
    if (signature) batch.#field(field.signature, 'g', signature);
    batch.#field(field.interface, 's', interfaceName);
    batch.#field(field.member, 's', member);
    return { signature, replies, fields: batch.take() };
  }

  get length(): number {
    return this.#length;
  }

  add(serial: number, bus: string, path: string, method: Method, args: readonly Argument[]): void {
    const most = args.reduce<number>((sum, arg) => sum + 24 + (typeof arg === 'string' ? 3 * arg.length : 0), 0);
    this.#reserve(64 + method.fields.length + 3 * (bus.length + path.length) + most);
    const start = (this.#start = this.#length);
    this.#bytes.set(littleEndianCall, start);
    this.#bytes.writeUInt32LE(serial, start + 8);
    this.#bytes.set(method.fields, start + 16);
    this.#length = start + 16 + method.fields.length;
    this.#field(field.destination, 's', bus);
    this.#field(field.path, 'o', path);
    this.#bytes.writeUInt32LE(this.#length - start - 16, start + 12);
    this.#align(8);
    const body = this.#length;
    for (const arg of args) {
      if (typeof arg === 'string') this.#string(arg);
      else if (typeof arg === 'object') this.#variant(arg.double);
      else this.#number(Number(arg));
    }
    this.#bytes.writeUInt32LE(this.#length - body, start + 4);
  }

  take(): Buffer {
    const taken = this.#bytes.subarray(0, this.#length);
    this.#bytes = this.#bytes.subarray(this.#length);
    this.#length = 0;
    return taken;
  }

  /** The room is zeroed, so padding and the NUL after a string need only be stepped over. */
  #reserve(bytes: number): void {
    if (this.#length + bytes <= this.#bytes.length) return;
    const larger = Buffer.alloc(4 * (this.#length + bytes));
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }

  #align(to: number): void {
    this.#length += (this.#start - this.#length) & (to - 1);
  }

  #number(value: number): void {
    this.#align(4);
    this.#length = this.#bytes.writeUInt32LE(value >>> 0, this.#length);
  }

  #variant(double: number): void {
    this.#length += 1 + this.#bytes.write('\x01d', this.#length);
    this.#align(8);
    this.#length = this.#bytes.writeDoubleLE(double, this.#length);
  }

  #string(text: string): void {
    this.#align(4);
    const length = this.#bytes.write(text, this.#length + 4);
    this.#length = this.#bytes.writeUInt32LE(length, this.#length) + length + 1;
  }

  #field(code: number, type: 's' | 'o' | 'g', value: string): void {
    this.#align(8);
    this.#length = this.#bytes.writeUInt32LE(code | (1 << 8) | (type.charCodeAt(0) << 16), this.#length);
    if (type !== 'g') return this.#string(value);
    this.#bytes[this.#length] = value.length;
    this.#length += 2 + this.#bytes.write(value, this.#length + 1);
  }
}

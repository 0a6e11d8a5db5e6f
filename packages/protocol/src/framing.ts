// A frame is two lengths, JSON, and then the bytes of every Uint8Array that the message held.
import { ShotboxError } from '@shotbox/core/internal';

const headerBytes = 8;
const maxFrameBytes = 512 * 1024 * 1024;
const bytesMark = '\0bytes';

export function encodeFrame(message: unknown): Uint8Array[] {
  const blobs: Uint8Array[] = [];
  let blobBytes = 0;
  // Not a replacer: JSON.stringify would first turn each Buffer into an array of numbers.
  const detach = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(detach);
    if (!(value instanceof Uint8Array))
      return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, detach(item)]));
    blobs.push(value);
    return { [bytesMark]: [blobBytes, (blobBytes += value.length)] };
  };
  const json = Buffer.from(JSON.stringify(detach(message)));
  const header = Buffer.allocUnsafe(headerBytes);
  header.writeUInt32LE(json.length, 0);
  header.writeUInt32LE(blobBytes, 4);
  return [Buffer.concat([header, json]), ...blobs];
}

function decodeFrame(json: Buffer, blob: Buffer): unknown {
  const attach = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && bytesMark in value
      ? blob.subarray(...(value[bytesMark] as [number, number]))
      : value;
  return JSON.parse(json.toString(), blob.length > 0 || json.includes('\\u0000bytes') ? attach : undefined);
}

/** Turns a stream's chunks, however they were cut, back into messages. */
export class FrameReader {
  #chunks: Buffer[] = [];
  #bytes = 0;
  #needed = headerBytes;

  *read(chunk: Buffer): Generator {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    while (this.#bytes >= this.#needed) {
      const data = this.#chunks.length === 1 ? this.#chunks[0]! : Buffer.concat(this.#chunks);
      const jsonEnd = headerBytes + data.readUInt32LE(0);
      const end = jsonEnd + data.readUInt32LE(4);
      if (end > maxFrameBytes) throw new ShotboxError('limit', 'a message is past the limit of 512 MB');
      const whole = data.length >= end;
      this.#chunks = [whole ? data.subarray(end) : data].filter((rest) => rest.length > 0);
      this.#bytes = data.length - (whole ? end : 0);
      this.#needed = whole ? headerBytes : end;
      if (whole) yield decodeFrame(data.subarray(headerBytes, jsonEnd), data.subarray(jsonEnd, end));
    }
  }
}

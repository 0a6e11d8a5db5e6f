// The PNG container: a signature, then chunks of length, type, data and CRC.
import { crc32 } from 'node:zlib';
import { printable, ShotboxError, type Size } from '@shotbox/core/internal';
import { bufferOf, checkSize } from '../bitmap.js';
import { describeContent } from './other-formats.js';

export const signature = Buffer.from('89504e470d0a1a0a', 'hex');

export const colourTypes = { rgb: 2, rgba: 6 } as const;

/** For each colour type, its samples a pixel and the bit depths that it allows. */
const layouts: Record<number, { channels: number; depths: number[] }> = {
  0: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  3: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

interface Header extends Size {
  depth: number;
  channels: number;
  interlaced: boolean;
}

/** A PNG whose chunks are all there and sound. Its pixels are still compressed. */
export interface PngFile extends Header {
  /** What errors call it. */
  name: string;
  /** Up to the end of IEND. */
  bytes: Buffer;
  /** Whether a tRNS chunk makes some colours transparent. */
  keyed: boolean;
  compressed: Buffer[];
}

export function damaged(name: string, how: string, cause?: unknown): ShotboxError {
  return new ShotboxError('bad-input', `${name} is a damaged PNG: ${how}`, { cause });
}

export function chunk(type: string, parts: readonly Uint8Array[]): Buffer {
  const whole = Buffer.concat([Buffer.alloc(4), Buffer.from(type, 'latin1'), ...parts, Buffer.alloc(4)]);
  whole.writeUInt32BE(whole.length - 12, 0);
  whole.writeUInt32BE(crc32(whole.subarray(4, -4)), whole.length - 4);
  return whole;
}

function parseHeader(data: Buffer, name: string): Header {
  const [depth = 0, colourType = 0, compression, filtering, interlace = 0] = data.subarray(8);
  const layout = layouts[colourType];
  if (data.length !== 13 || !layout?.depths.includes(depth) || compression || filtering || interlace > 1) {
    throw damaged(name, 'its header describes no format that PNG has');
  }
  const size = { width: data.readUInt32BE(0), height: data.readUInt32BE(4) };
  checkSize(size, name);
  return { ...size, depth, channels: layout.channels, interlaced: interlace === 1 };
}

/** Checks the container without inflating anything, so that a bad file is refused at once. */
export function parsePng(content: Uint8Array, givenName: string): PngFile {
  const bytes = bufferOf(content);
  const name = printable(givenName);
  if (bytes.length === 0 || !signature.subarray(0, bytes.length).equals(bytes.subarray(0, signature.length))) {
    throw new ShotboxError('bad-input', `${name} ${describeContent(bytes)}`);
  }
  let header: Header | undefined;
  let keyed = false;
  const compressed: Buffer[] = [];
  for (let at = signature.length; at + 12 <= bytes.length;) {
    const end = at + 12 + bytes.readUInt32BE(at);
    if (end > bytes.length) break;
    const type = bytes.toString('latin1', at + 4, at + 8);
    const data = bytes.subarray(at + 8, end - 4);
    if (type === 'CgBI') throw new ShotboxError('bad-input', `${name} is Apple's CgBI format: save it as a plain PNG`);
    if (!header && type !== 'IHDR') throw damaged(name, 'it does not start with a header');
    header ??= parseHeader(data, name);
    if (crc32(bytes.subarray(at + 4, end - 4)) !== bytes.readUInt32BE(end - 4)) {
      throw damaged(name, `its ${printable(type)} chunk fails its checksum`);
    }
    if (type === 'IDAT') compressed.push(data);
    if (type === 'tRNS') keyed = true;
    if (type === 'IEND') {
      if (compressed.length === 0) throw damaged(name, 'it has no pixels');
      return { ...header, name, bytes: bytes.subarray(0, end), keyed, compressed };
    }
    at = end;
  }
  throw new ShotboxError('bad-input', `${name} is a truncated PNG: it stops after ${bytes.length} bytes`);
}

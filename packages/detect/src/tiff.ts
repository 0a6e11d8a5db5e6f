import type { Size } from '@shotbox/core/internal';

export interface Page extends Size {
  /** One byte a pixel; 0 is black. */
  data: Uint8Array;
}

/** An uncompressed grey TIFF: the one format in which tesseract takes many pictures from a pipe. */
export function encodeTiff(pages: readonly Page[]): Buffer {
  const parts: Uint8Array[] = [Buffer.from([0x49, 0x49, 42, 0, 8, 0, 0, 0])];
  let offset = 8;
  for (const [index, { width, height, data }] of pages.entries()) {
    const directory = Buffer.alloc(2 + 8 * 12 + 4);
    const padding = Buffer.alloc(data.length % 2);
    const fields = [
      [256, width], // ImageWidth
      [257, height], // ImageLength
      [258, 8], // BitsPerSample
      [259, 1], // Compression: none
      [262, 1], // PhotometricInterpretation: 0 is black
      [273, offset + directory.length], // StripOffsets
      [278, height], // RowsPerStrip
      [279, data.length], // StripByteCounts
    ] as const;
    directory.writeUInt16LE(fields.length, 0);
    for (const [at, [tag, value]] of fields.entries()) {
      directory.writeUInt16LE(tag, 2 + at * 12);
      directory.writeUInt16LE(4, 4 + at * 12); // LONG
      directory.writeUInt32LE(1, 6 + at * 12);
      directory.writeUInt32LE(value, 10 + at * 12);
    }
    offset += directory.length + data.length + padding.length;
    directory.writeUInt32LE(index === pages.length - 1 ? 0 : offset, directory.length - 4);
    parts.push(directory, data, padding);
  }
  return Buffer.concat(parts);
}

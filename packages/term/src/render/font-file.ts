// What a TrueType or OpenType file says of itself. The canvas cannot tell whether a font has a character: it quietly takes
// one from any font on the machine. Only the small tables are read, so that looking through all of a system's is quick.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

export interface FontFile {
  path: string;
  family: string;
  bold: boolean;
  italic: boolean;
  /** Neither bold nor italic, nor light, nor condensed. */
  regular: boolean;
  colour: boolean;
  /** These three are fractions of the font's size. The advance is that of `M`. */
  ascent: number;
  descent: number;
  advance: number;
  has(code: number): boolean;
}

type Read = (offset: number, length: number) => Buffer;

function tablesOf(read: Read): Map<string, () => Buffer> {
  // Of a collection, the first font.
  const start = read(0, 4).toString() === 'ttcf' ? read(12, 4).readUInt32BE() : 0;
  const directory = read(start + 12, 16 * read(start + 4, 2).readUInt16BE());
  const tables = new Map<string, () => Buffer>();
  for (let at = 0; at < directory.length; at += 16) {
    const table = (): Buffer => read(directory.readUInt32BE(at + 8), directory.readUInt32BE(at + 12));
    tables.set(directory.toString('latin1', at, at + 4), table);
  }
  return tables;
}

/** cmap format 12: sorted groups of (first code, last code, first glyph). */
function glyphInGroups(table: Buffer, code: number): number {
  for (let at = 16, end = at + 12 * table.readUInt32BE(12); at < end; at += 12) {
    if (code > table.readUInt32BE(at + 4)) continue;
    const first = table.readUInt32BE(at);
    return code < first ? 0 : table.readUInt32BE(at + 8) + code - first;
  }
  return 0;
}

/** cmap format 4: parallel arrays of last codes, first codes, deltas, and offsets into a list of glyphs. */
function glyphInSegments(table: Buffer, code: number): number {
  const arrayBytes = table.readUInt16BE(6);
  for (let at = 14; at < 14 + arrayBytes; at += 2) {
    if (code > table.readUInt16BE(at)) continue;
    const [first = 0, delta = 0, offset = 0] = [1, 2, 3].map((nth) => table.readUInt16BE(at + 2 + nth * arrayBytes));
    if (code < first) return 0;
    const listed = offset === 0 ? code : table.readUInt16BE(at + 2 + 3 * arrayBytes + offset + 2 * (code - first));
    return listed === 0 ? 0 : (listed + delta) & 0xffff;
  }
  return 0;
}

function glyphFinder(cmap: Buffer): (code: number) => number {
  const subtables = Array.from({ length: cmap.readUInt16BE(2) }, (_, index) =>
    cmap.subarray(cmap.readUInt32BE(8 + 8 * index)),
  );
  const [groups, segments] = [12, 4].map((format) => subtables.find((table) => table.readUInt16BE() === format));
  return (code) => {
    try {
      if (groups) return glyphInGroups(groups, code);
      return segments ? glyphInSegments(segments, code) : 0;
    } catch {
      // A table that points past its own end.
      return 0;
    }
  };
}

function familyOf(names: Buffer): string {
  const [windows, english, familyName] = [3, 0x409, 1];
  for (let at = 6, end = at + 12 * names.readUInt16BE(2); at < end; at += 12) {
    const field = (index: number): number => names.readUInt16BE(at + 2 * index);
    if (field(0) !== windows || field(2) !== english || field(3) !== familyName) continue;
    const start = names.readUInt16BE(4) + field(5);
    return new TextDecoder('utf-16be').decode(names.subarray(start, start + field(4)));
  }
  return '';
}

function describe(path: string, read: Read): FontFile {
  const tables = tablesOf(read);
  const table = (tag: string): Buffer => tables.get(tag)?.() ?? Buffer.alloc(0);
  const [head, hhea, os2] = [table('head'), table('hhea'), table('OS/2')];
  const [unitsPerEm, style] = [head.readUInt16BE(18), head.readUInt16BE(44)];
  const glyphOf = glyphFinder(table('cmap'));
  // Glyphs past the last listed advance share it.
  const advanceIndex = Math.min(glyphOf(0x4d), hhea.readUInt16BE(34) - 1);
  return {
    path,
    family: familyOf(table('name')),
    bold: (style & 1) !== 0,
    italic: (style & 2) !== 0,
    regular: (style & 3) === 0 && (os2.length === 0 || (os2.readUInt16BE(4) === 400 && os2.readUInt16BE(6) === 5)),
    colour: ['CBDT', 'COLR', 'sbix'].some((tag) => tables.has(tag)),
    ascent: hhea.readInt16BE(4) / unitsPerEm,
    descent: -hhea.readInt16BE(6) / unitsPerEm,
    advance: table('hmtx').readUInt16BE(4 * advanceIndex) / unitsPerEm,
    has: (code) => glyphOf(code) !== 0,
  };
}

/** Undefined when the file is not a font. It throws when the file cannot be opened. */
export function readFontFile(path: string): FontFile | undefined {
  const descriptor = openSync(path, 'r');
  try {
    const { size } = fstatSync(descriptor);
    return describe(path, (offset, length) => {
      const bytes = Buffer.alloc(Math.min(length, size));
      return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, offset));
    });
  } catch {
    return undefined;
  } finally {
    closeSync(descriptor);
  }
}

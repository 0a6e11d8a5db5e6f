// AT-SPI counts characters. Qt, Java and LibreOffice count UTF-16 units, as JavaScript does: a node's length tells which.

const astral = /[\ud800-\udbff]/;

/** Between a node's offsets and places in the string that it gave. */
export interface Offsets {
  toIndex(offset: number): number;
  toOffset(index: number): number;
}

/** `length` is what the node says that `text` has. */
export function offsetsOf(text: string, length: number | undefined): Offsets {
  if (length === text.length || !astral.test(text)) return { toIndex: (offset) => offset, toOffset: (index) => index };
  return {
    toIndex(offset) {
      let index = 0;
      for (let left = offset; left > 0; left--) index += text.codePointAt(index)! > 0xffff ? 2 : 1;
      return index;
    },
    toOffset: (index) => index - (text.slice(0, index).match(/[\ud800-\udbff]/g)?.length ?? 0),
  };
}

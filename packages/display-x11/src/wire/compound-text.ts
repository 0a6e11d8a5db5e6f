// COMPOUND_TEXT, in which Xlib programs such as xterm give their titles. It is ISO 2022: escape sequences choose the
// character sets of the low and the high half of the bytes, and `ESC % G` opens a stretch of UTF-8.

/** By the end of the escape sequence. Two-byte sets are read as their EUC encodings, which set the high bits. */
const encodings: Record<string, string> = {
  A: 'latin1',
  B: 'iso-8859-2',
  C: 'iso-8859-3',
  D: 'iso-8859-4',
  F: 'iso-8859-7',
  G: 'iso-8859-6',
  H: 'iso-8859-8',
  I: 'shift_jis',
  L: 'iso-8859-5',
  M: 'iso-8859-9',
  T: 'windows-874',
  V: 'iso-8859-10',
  Y: 'iso-8859-13',
  _: 'iso-8859-14',
  b: 'iso-8859-15',
  $A: 'gbk',
  $B: 'euc-jp',
  $C: 'euc-kr',
};

const pieces = /\x1b%G(.*?)(?:\x1b%@|$)|\x1b(\$?)([()-])(.)|([^\x1b\x80-\xff]+)|([\x80-\xff]+)/gs;

function decodeAs(encoding: string | undefined, piece: string): string {
  if (encoding === undefined) return '\ufffd';
  return new TextDecoder(encoding).decode(Buffer.from(piece, 'latin1').map((byte) => byte | 0x80));
}

export function decodeCompoundText(data: Buffer): string {
  let [lowSet, highSet, text] = ['', 'A', ''];
  for (const [, utf8, wide, half, final, low, high] of data.toString('latin1').matchAll(pieces)) {
    if (utf8 !== undefined) text += Buffer.from(utf8, 'latin1').toString();
    else if (low) text += lowSet.startsWith('$') ? decodeAs(encodings[lowSet], low) : low;
    else if (high) text += decodeAs(encodings[highSet], high);
    else if (half === '(') lowSet = `${wide}${final}`;
    else highSet = `${wide}${final}`;
  }
  return text;
}

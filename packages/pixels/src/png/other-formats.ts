// What tends to be in a file named .png that is not one, told by how it starts.

function other(format: string): string {
  return `is ${format}, not a PNG: convert it, because renaming it is not enough`;
}

const otherFormats: [start: RegExp, verdict: string][] = [
  [/^$/, 'is empty, not a PNG'],
  [/^(\xef\xbb\xbf)?version https:\/\/git-lfs/, 'is a Git LFS pointer, not a PNG: fetch the picture with git lfs pull'],
  [/^(\x89|\xef\xbf\xbd|\xc2\x89)PNG/, 'is a PNG that was damaged by being treated as text: mark *.png as binary'],
  [/^\xff\xd8\xff/, other('a JPEG')],
  [/^GIF8[79]a/, other('a GIF')],
  [/^RIFF.{4}WEBP/s, other('a WebP picture')],
  [/^.{4}ftyp(avif|hei|mif1)/s, other('an AVIF or HEIF picture')],
  [/^BM.{4}\0{4}/s, other('a BMP')],
  [/^(II\*\0|MM\0\*)/, other('a TIFF')],
  [/^%PDF/, other('a PDF')],
  [/^\s*<.*<?svg[\s>]/s, other('an SVG')],
  [/^\s*<(!doctype html|html)/i, 'is a web page, not a PNG'],
  [/^(data:image\/png;base64,)?iVBORw0KGgo/, 'is a PNG as base64 text: decode it first'],
];

/** The rest of a sentence that starts with the file's name. */
export function describeContent(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 256);
  return otherFormats.find(([mark]) => mark.test(start))?.[1] ?? 'is not a PNG';
}

// Office documents, as flat OpenDocument files.
const spaces = ['office', 'text', 'table', 'drawing', 'svg-compatible'].map(
  (name) =>
    `xmlns:${{ drawing: 'draw', 'svg-compatible': 'svg' }[name] ?? name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
);

function flat(kind: string, body: string): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<office:document ${spaces.join(' ')} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2" office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.${kind}">
<office:body><office:${kind}>${body}</office:${kind}></office:body></office:document>`;
}

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);
const paragraphs = (...texts: string[]): string => texts.map((text) => `<text:p>${text}</text:p>`).join('');
const cell = (text: string): string =>
  text.startsWith('=')
    ? `<table:table-cell table:formula="of:${text}"/>`
    : /^\d+$/.test(text)
      ? `<table:table-cell office:value-type="float" office:value="${text}">${paragraphs(text)}</table:table-cell>`
      : `<table:table-cell>${paragraphs(text)}</table:table-cell>`;
const table = (rows: string[][]): string =>
  `<table:table table:name="Stock"><table:table-column table:number-columns-repeated="${rows[0]!.length}"/>${rows
    .map((row) => `<table:table-row>${row.map(cell).join('')}</table:table-row>`)
    .join('')}</table:table>`;

const stock = (last: number): string[][] => upTo(last).map((row) => [`Item ${row}`, `K${row * 7}`, `${row * 3}`]);
const opening = ['Water is H2O, and 2 is a number.', 'A 😀 and a 𝄞 come before the walrus 🦭 here.'];

/** About twenty pages. */
export const report = flat(
  'text',
  paragraphs(...opening) +
    table(stock(3)) +
    paragraphs(...upTo(1000).map((line) => `Filler line ${line}.`), 'The last word is zebra.'),
);

export const sheet = flat(
  'spreadsheet',
  table([
    ...stock(1000).map((row, at) => [...row, at === 1 ? '=1/0' : `=[.C${at + 1}]*2`]),
    ['Total', '', '=SUM([.C1:.C1000])', '=IF([.A1]=&quot;a;b&quot;;1;2)'],
  ]),
);

const box = (y: number, ...texts: string[]): string =>
  `<draw:frame svg:x="2cm" svg:y="${y}cm" svg:width="20cm" svg:height="3cm"><draw:text-box>${paragraphs(...texts)}</draw:text-box></draw:frame>`;

export const slides = flat(
  'presentation',
  `<draw:page>${box(2, ...opening)}${box(9, 'The last word is zebra.')}</draw:page>`,
);

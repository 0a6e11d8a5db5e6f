import { escapeMarkup, formatSize, printable, writeWhole } from '@shotbox/core/internal';
import type { Exhibit, Png } from './check.js';
import { describeResult, statuses, summarize } from './wording.js';
import { controls, script, style } from './report-parts.js';

const captions = { reference: 'Reference', actual: 'New', diff: 'Differing pixels in red, masks in blue' } as const;

function text(plain: string): string {
  return escapeMarkup(printable(plain));
}

function shareDiffering({ result, diff }: Exhibit): number {
  return diff ? result.differing / (diff.width * diff.height) : 0;
}

function worstFirst(a: Exhibit, b: Exhibit): number {
  return statuses.indexOf(a.result.status) - statuses.indexOf(b.result.status) || shareDiffering(b) - shareDiffering(a);
}

function figure(kind: keyof typeof captions, png: Png, name: string, stageWidth: number): string {
  const caption = kind === 'diff' ? captions.diff : `${captions[kind]}, ${formatSize(png)}`;
  return `<figure class="${kind}" style="--share: ${(100 * png.width) / stageWidth}%"><figcaption>${caption}</figcaption>
<img alt="${name}: ${kind === 'actual' ? 'new' : kind}" width="${png.width}" height="${png.height}"
src="data:image/png;base64,${png.bytes.toString('base64')}"></figure>`;
}

function stage(exhibit: Exhibit, name: string): string {
  const width = (exhibit.diff ?? exhibit.reference ?? exhibit.actual)?.width;
  if (width === undefined) return '';
  const figures = (['reference', 'actual', 'diff'] as const).map((kind) => {
    const png = exhibit[kind];
    return png ? figure(kind, png, name, width) : '';
  });
  const slider = `<input type="range" step="0.1" autocomplete="off" aria-label="${name}: where the new picture starts">`;
  return `<div class="stage${exhibit.diff ? ' pair' : ''}" style="--width: ${Math.max(width, 160)}px">
${figures.join('\n')}${exhibit.diff ? slider : ''}</div>`;
}

function section(exhibit: Exhibit): string {
  const { result } = exhibit;
  const name = text(result.name);
  const percent = Number((100 * shareDiffering(exhibit)).toPrecision(2));
  const notes = [describeResult(result), percent > 0 && `${percent}% of the picture`, result.updated && 'updated'];
  return `<section><h2><span class="status ${result.status}">${result.status}</span> ${name}</h2>
<p>${text(notes.filter(Boolean).join(' · '))}</p>${stage(exhibit, name)}</section>\n`;
}

function passedList(passed: readonly Exhibit[]): string {
  if (passed.length === 0) return '';
  const items = passed.map(({ result }) => `<li>${text(`${result.name}: ${describeResult(result)}`)}</li>`);
  return `<details><summary>${passed.length} the same</summary><ul>${items.join('\n')}</ul></details>`;
}

/** One page that needs no other file. Pictures that passed are only listed, which keeps it small. */
export async function writeReport(path: string, exhibits: readonly Exhibit[]): Promise<void> {
  const summary = summarize(exhibits.map(({ result }) => result));
  const head = `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>${summary}</title><link rel="icon" href="data:,"><style>${style}</style>
<body data-view="side"><script>${script}</script>
<header><h1>${summary}</h1>${exhibits.some(({ diff }) => diff) ? controls : ''}</header><main>\n`;
  const shown = exhibits.filter(({ result }) => !result.same).sort(worstFirst);
  const foot = `${passedList(exhibits.filter(({ result }) => result.same))}</main></body></html>\n`;
  // In pieces, since the whole can be longer than a string may be.
  const sections = shown.map((exhibit) => Buffer.from(section(exhibit)));
  await writeWhole(path, Buffer.concat([Buffer.from(head), ...sections, Buffer.from(foot)]));
}

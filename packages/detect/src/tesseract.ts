import { findExecutable, requireTool, ShotboxError, type Deadline, type Rect, type Tool } from '@shotbox/core/internal';
import type { Grey } from './lines.js';
import type { Word } from './phrase.js';
import { encodeTiff, type Page } from './tiff.js';

export const tesseract: Tool = { name: 'tesseract', debianPackage: 'tesseract-ocr' };

/** Its place is relative to the picture that it was read from. */
export interface ReadWord extends Rect {
  text: string;
  /** 0 to 100. */
  confidence: number;
  /** Words with the same value are on one line. */
  line: string;
  sureOf?: Word['sureOf'];
}

const layouts = {
  line: ['--psm', '7', '-c', 'tessedit_do_invert=0'],
  // For a line that was read with little confidence. It is enlarged more.
  closer: ['--psm', '7', '-c', 'tessedit_do_invert=0'],
  // For a line that its layout analysis threw away, as it often does a lone character.
  raw: ['--psm', '13', '-c', 'tessedit_do_invert=0'],
  scattered: ['--psm', '11', '-c', 'thresholding_method=1'],
};

/** Screen text is smaller than the print that tesseract was trained on. */
function zoomFor({ box }: Grey, layout: keyof typeof layouts): number {
  if (layout === 'scattered') return box.width * box.height > 400_000 ? 1 : 2;
  return Math.max(1, Math.round((layout === 'closer' ? 100 : 68) / box.height));
}

/** Bilinear. */
function enlarged({ box: { width, height }, data }: Grey, zoom: number): Page {
  const page = { width: width * zoom, height: height * zoom, data: new Uint8Array(data.length * zoom * zoom) };
  const source = (at: number, size: number): number => Math.min(Math.max((at + 0.5) / zoom - 0.5, 0), size - 1.001);
  for (let y = 0, out = 0; y < page.height; y++) {
    const down = source(y, height) % 1;
    const row = Math.floor(source(y, height)) * width;
    for (let x = 0; x < page.width; x++) {
      const across = source(x, width) % 1;
      const at = row + Math.floor(source(x, width));
      const upper = data[at]! * (1 - across) + data[at + 1]! * across;
      const lower = data[at + width]! * (1 - across) + data[at + width + 1]! * across;
      page.data[out++] = Math.round(upper * (1 - down) + lower * down);
    }
  }
  return page;
}

/** Tesseract can search a large texture for minutes. Counting processor time gives a busy machine the same result. */
const sceneryCpuSeconds = 5;

/** Tesseract, under those of util-linux's wrappers that are installed. It must not outlive a process that is killed. */
function commandFor(layout: keyof typeof layouts): string[] {
  const wrappers = [
    ['setpriv', '--pdeathsig', 'KILL'],
    ...(layout === 'scattered' ? [['prlimit', `--cpu=${sceneryCpuSeconds}`]] : []),
  ];
  return [...wrappers.filter(([name]) => findExecutable(name!)).flat(), requireTool(tesseract)];
}

/** The words of each picture, from one run of tesseract. */
export async function recognise(
  pictures: readonly Grey[],
  layout: keyof typeof layouts,
  deadline: Deadline,
): Promise<ReadWord[][]> {
  if (pictures.length === 0) return [];
  const { execa } = await import('execa');
  const zooms = pictures.map((picture) => zoomFor(picture, layout));
  const args = ['stdin', 'stdout', '--dpi', '300', ...layouts[layout], '-c', 'tessedit_create_tsv=1'];
  const [program, ...leading] = commandFor(layout);
  deadline.note('tesseract did not finish reading the picture');
  const run = await deadline.race(
    execa(program!, [...leading, ...args], {
      input: encodeTiff(pictures.map((picture, index) => enlarged(picture, zooms[index]!))),
      // Its threads spin while they wait for each other, which is slower than one on a busy machine.
      env: { OMP_THREAD_LIMIT: '1' },
      cancelSignal: deadline.signal,
      reject: false,
    }),
  );
  if (layout === 'scattered' && run.signal === 'SIGKILL') return pictures.map(() => []);
  if (run.failed) {
    const details = [run.stderr.slice(-500), 'it needs its English data: sudo apt install tesseract-ocr-eng'];
    throw new ShotboxError('tool-failed', 'tesseract could not read the picture', { details });
  }
  const words = pictures.map((): ReadWord[] => []);
  for (const row of run.stdout.split('\n')) {
    const [level, page, block, paragraph, line, , left, top, width, height, confidence, text] = row.split('\t');
    if (level !== '5' || !text?.trim()) continue;
    const scaled = (value: string | undefined): number => Math.round(Number(value) / zooms[Number(page) - 1]!);
    words[Number(page) - 1]!.push({
      text: text.trim(),
      confidence: Number(confidence),
      line: `${block}.${paragraph}.${line}`,
      x: scaled(left),
      y: scaled(top),
      width: Math.max(1, scaled(width)),
      height: Math.max(1, scaled(height)),
    });
  }
  return words;
}

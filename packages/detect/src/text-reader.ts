import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { intersect, type Bitmap, type Deadline, type Rect } from '@shotbox/core/internal';
import type { Ink } from './ink.js';
import { contrastOf, drawLine, linesOf, type Grey, type Line } from './lines.js';
import { joinWords, partsOf, type Phrase } from './phrase.js';
import { proofread } from './proofread.js';
import { recognise, type ReadWord } from './tesseract.js';

const rememberedLines = 5000;

/** About half a second's reading, in pixels along the lines. Less is not worth another start of tesseract. */
const shareWidthPx = 6000;
const maxShares = 4;

/** Past this, the text on flat ground is all that is read. */
const sceneryWithinMs = 25_000;

function phraseOf(read: readonly ReadWord[], origin: Rect, within: Rect): Phrase[] {
  const words = read.flatMap(({ text, x, y, width, height, sureOf }) => {
    const box = intersect({ x: origin.x + x, y: origin.y + y, width, height }, within);
    return box ? [{ text, ...box, sureOf }] : [];
  });
  const confidence = read.reduce((sum, word) => sum + word.confidence, 0) / read.length;
  return words.length > 0 ? [{ ...joinWords(words), words, confidence }] : [];
}

/** An icon comes back as a sign or two, with little confidence. */
function isText({ text, confidence }: ReadWord): boolean {
  return confidence >= (/[\p{L}\p{N}]{3}/u.test(text) ? 15 : 55);
}

/** A line keeps its doubtful words, unless they are at its ends, where icons stand. */
function trimmed(words: ReadWord[]): ReadWord[] {
  return words.slice(Math.max(0, words.findIndex(isText)), words.findLastIndex(isText) + 1);
}

/** With no word around it, tesseract reads a lone ring as `oO`. A zero is the narrow one. */
function withRingRead(words: ReadWord[], { marks, box }: Line): ReadWord[] {
  if (marks.length > 1 || words.length !== 1 || !/^[o0]+$/i.test(words[0]!.text)) return words;
  return [{ ...words[0]!, text: box.width < box.height ? '0' : 'O' }];
}

function greyOf({ width, data }: Bitmap, box: Rect): Grey {
  const grey = new Uint8Array(box.width * box.height).map((_, index) => {
    const at = ((box.y + Math.floor(index / box.width)) * width + box.x + (index % box.width)) * 4;
    return 0.3 * data[at]! + 0.59 * data[at + 1]! + 0.11 * data[at + 2]!;
  });
  return { box, data: grey };
}

function keyOf({ box, data }: Grey): string {
  return `${box.width} ${createHash('sha1').update(data).digest('base64')}`;
}

/** Reads text, and remembers each line by its pixels, so that a second read costs only what has changed. */
export class TextReader {
  readonly #known = new Map<string, ReadWord[]>();

  /** Of the `busy` areas, it reads those that the ink lists. */
  async read(bitmap: Bitmap, ink: Ink, deadline: Deadline): Promise<Phrase[]> {
    const lines = linesOf(ink).flatMap((line) => {
      const grey = drawLine(line, ink);
      return grey ? [{ grey, line }] : [];
    });
    const greys = lines.map(({ grey }) => grey);
    const onGround = await this.#remembering(greys, (unknown) => readSideBySide(unknown, deadline));
    const scenes = ink.busy.map((area) => greyOf(bitmap, area));
    const inScenes =
      (await deadline.attempt(sceneryWithinMs, (part) =>
        this.#remembering(scenes, (unknown) => readScenes(unknown, part)),
      )) ?? scenes.map(() => []);
    const phrases = lines.flatMap(({ grey, line }, index) =>
      phraseOf(withRingRead(onGround[index]!, line), grey.box, line.box).map((phrase) => ({
        ...phrase,
        parts: partsOf(phrase.words, line.marks),
        contrast: contrastOf(line, ink, bitmap),
        ground: line.ground,
      })),
    );
    const scattered = scenes.flatMap(({ box }, index) =>
      [...new Set(inScenes[index]!.map(({ line }) => line))].flatMap((line) =>
        phraseOf(
          inScenes[index]!.filter((word) => word.line === line),
          box,
          box,
        ),
      ),
    );
    return [...phrases, ...scattered.filter((phrase) => !phrases.some((other) => intersect(phrase, other)))];
  }

  async #remembering(pictures: Grey[], read: (unknown: Grey[]) => Promise<ReadWord[][]>): Promise<ReadWord[][]> {
    const keys = pictures.map(keyOf);
    const found = new Map(keys.map((key) => [key, this.#known.get(key)]));
    const unknown = [...found.keys()].filter((key) => !found.get(key));
    const fresh = await read(unknown.map((key) => pictures[keys.indexOf(key)]!));
    if (this.#known.size > rememberedLines) this.#known.clear();
    for (const [index, key] of unknown.entries()) {
      found.set(key, fresh[index]);
      this.#known.set(key, fresh[index]!);
    }
    return keys.map((key) => found.get(key)!);
  }
}

const leastConfidence = (words: readonly ReadWord[]): number => Math.min(...words.map(({ confidence }) => confidence));

/** A short name with a doubtful word in it, such as `F.txt` for `f.txt`. */
function isDoubtful(words: readonly ReadWord[]): boolean {
  return words.length <= 4 && words.some(({ text, confidence }) => confidence < 65 && /[\p{L}\p{N}]{3}/u.test(text));
}

async function readLines(lines: Grey[], deadline: Deadline): Promise<ReadWord[][]> {
  const read = (await recognise(lines, 'line', deadline)).map(trimmed);
  const missed = lines.filter((_, index) => read[index]!.length === 0);
  const doubtful = lines.filter((_, index) => isDoubtful(read[index]!));
  const [again, closer] = await Promise.all([
    recognise(missed, 'raw', deadline),
    recognise(doubtful, 'closer', deadline),
  ]);
  const best = read.map((words) => {
    if (words.length === 0) return trimmed(again.shift()!);
    const second = isDoubtful(words) ? trimmed(closer.shift()!) : [];
    return second.length >= words.length && leastConfidence(second) > leastConfidence(words) ? second : words;
  });
  return proofread(lines, best, deadline);
}

/** A screen full of text takes one core several seconds. */
async function readSideBySide(lines: Grey[], deadline: Deadline): Promise<ReadWord[][]> {
  const widthPx = lines.reduce((sum, { box }) => sum + box.width, 0);
  const count = Math.min(Math.ceil(widthPx / shareWidthPx), availableParallelism(), maxShares);
  const shares = Array.from({ length: count }, (_, share) => lines.filter((_, index) => index % count === share));
  const read = await Promise.all(shares.map((share) => readLines(share, deadline)));
  return lines.map((_, index) => read[index % count]![Math.floor(index / count)]!);
}

/** With no ground to tell ink by, each scene is read as it is and as its negative. */
async function readScenes(scenes: Grey[], deadline: Deadline): Promise<ReadWord[][]> {
  const both = scenes.flatMap((scene) => [scene, { ...scene, data: scene.data.map((level) => 255 - level) }]);
  const read = await recognise(both, 'scattered', deadline);
  const sure = (word: ReadWord): boolean => word.confidence >= 70 && /[\p{L}\p{N}]{2}/u.test(word.text);
  return scenes.map((_, index) => {
    const dark = read[2 * index]!.filter(sure);
    const light = read[2 * index + 1]!.filter((word) => sure(word) && !dark.some((other) => intersect(word, other)));
    return [...dark, ...light.map((word) => ({ ...word, line: `light ${word.line}` }))];
  });
}

// One picture of a run against its reference: the verdict, and the files that follow from it.
import { writeWhole, type ShotboxError, type Size } from '@shotbox/core/internal';
import { bytesOf, openPicture, type OpenPicture, type Picture } from '../picture.js';
import { encodePng } from '../png/encode.js';
import { examine, openBoth, type Comparison } from './examine.js';
import type { Rules } from './rules.js';

/** `missing` has only a reference, and `new` has none. */
export type Status = 'same' | 'changed' | 'resized' | 'missing' | 'new' | 'unreadable';

export interface PictureResult extends Comparison {
  /** Its path within the folders, without `.png`. */
  name: string;
  status: Status;
  /** Why it is `unreadable`. */
  error?: string;
  /** Its reference has been replaced with it. */
  updated?: true;
}

export interface Png extends Size {
  bytes: Buffer;
}

/** A result with the pictures that a report shows of it. */
export interface Exhibit {
  result: PictureResult;
  reference?: Png;
  actual?: Png;
  diff?: Png;
}

export interface Pair {
  name: string;
  /** Undefined for one that does not exist. */
  reference: Picture | undefined;
  actual: Picture | undefined;
}

export interface Wanted {
  /** Where its diff goes if it fails. */
  diffPath?: string;
  /** Its diff is written when it passes too. */
  alwaysDiff?: boolean;
  /** Where it goes if it is not the same. */
  updatePath?: string;
  /** The pictures of one that is not the same are kept, for a report. */
  exhibit?: boolean;
}

async function pngOf(picture: OpenPicture): Promise<Png> {
  return { width: picture.width, height: picture.height, bytes: await bytesOf(picture) };
}

export function uncompared(name: string, status: Status, error?: ShotboxError): PictureResult {
  return { name, status, same: false, differing: 0, regions: [], ...(error && { error: error.headline }) };
}

async function checkBoth(
  name: string,
  [before, after]: [OpenPicture, OpenPicture],
  rules: Rules,
  wanted: Wanted,
): Promise<Exhibit> {
  const { comparison, drawDiff } = await examine(before, after, rules);
  const status = comparison.same ? 'same' : comparison.resized ? 'resized' : 'changed';
  const exhibit: Exhibit = { result: { name, status, ...comparison } };
  const diffPath = comparison.same && !wanted.alwaysDiff ? undefined : wanted.diffPath;
  const shown = wanted.exhibit && !comparison.same;
  if (diffPath === undefined && !shown) return exhibit;
  const bitmap = await drawDiff();
  const diff = { width: bitmap.width, height: bitmap.height, bytes: await encodePng(bitmap) };
  if (diffPath !== undefined) await writeWhole(diffPath, diff.bytes);
  return shown ? { ...exhibit, reference: await pngOf(before), actual: await pngOf(after), diff } : exhibit;
}

export async function checkPair({ name, reference, actual }: Pair, rules: Rules, wanted: Wanted): Promise<Exhibit> {
  let exhibit: Exhibit;
  let after: OpenPicture;
  if (actual === undefined) {
    const shown = wanted.exhibit && reference !== undefined && (await pngOf(await openPicture(reference, name)));
    return { result: uncompared(name, 'missing'), ...(shown && { reference: shown }) };
  } else if (reference === undefined) {
    after = await openPicture(actual, name);
    exhibit = { result: uncompared(name, 'new'), ...(wanted.exhibit && { actual: await pngOf(after) }) };
  } else {
    const both = await openBoth(reference, actual);
    after = both[1];
    exhibit = await checkBoth(name, both, rules, wanted);
  }
  if (wanted.updatePath !== undefined && !exhibit.result.same) {
    await writeWhole(wanted.updatePath, await bytesOf(after));
    exhibit.result.updated = true;
  }
  return exhibit;
}

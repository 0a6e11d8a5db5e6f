import { printable, quote, ShotboxError, writeWhole } from '@shotbox/core/internal';
import { pictureNames } from './address.js';
import { capturePages, type PageOptions, type PageResult } from './pages.js';

/** `path` is where its screenshot is, if it has one. */
export type SavedPage = PageResult & { path: string };

/** Whether `out` names one screenshot, and not a folder. */
export function namesOnePicture(out: string): boolean {
  return /\.png$/i.test(out);
}

function checkOut(out: string, pages: number): void {
  if (/^[a-z]+:\/\//i.test(out))
    throw new ShotboxError('bad-input', `OUT.png or OUTDIR comes first, not ${quote(out)}`);
  if (namesOnePicture(out) && pages > 1) {
    throw new ShotboxError('bad-input', `${printable(out)} cannot hold ${pages} pages: give a folder`);
  }
  if (/\.(jpe?g|webp|gif|pdf)$/i.test(out))
    throw new ShotboxError('bad-input', `pictures are PNG, which ${quote(out)} is not`);
}

/** Takes pages into a folder, under names that keep their order, or one page into a file. */
export async function savePages(
  out: string,
  urls: readonly string[],
  options: PageOptions,
  write = writeWhole,
): Promise<SavedPage[]> {
  checkOut(out, urls.length);
  const results = await capturePages(urls, options);
  const paths = namesOnePicture(out) ? [out] : pictureNames(results).map((name) => `${out.replace(/\/$/, '')}/${name}`);
  const saved = results.map((result, index) => ({ ...result, path: paths[index]! }));
  await Promise.all(saved.map(async ({ picture, path }) => picture && write(path, picture.png)));
  return saved;
}

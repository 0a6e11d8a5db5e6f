import { printable, ShotboxError } from '@shotbox/core/internal';

/** Refuses a name that promises something other than a PNG file. */
export function checkPngName(path: string): void {
  if (path === '-') throw new ShotboxError('bad-input', 'give a file name, or /dev/stdout, in place of -');
  if (!/\.(jpe?g|gif|webp|avif|bmp|tiff?|svg|pdf|mp4|webm)$/i.test(path)) return;
  throw new ShotboxError(
    'bad-input',
    `cannot write ${printable(path)}: the picture is a PNG, so end its name with .png`,
  );
}

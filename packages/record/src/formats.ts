import { extname } from 'node:path';
import { printable, ShotboxError, type Size } from '@shotbox/core/internal';

export type Format = 'mp4' | 'webm' | 'gif';

/** Browsers slow down a GIF whose frames are shorter than two hundredths of a second. */
const rates = {
  mp4: { usual: 30, most: 120 },
  webm: { usual: 30, most: 120 },
  gif: { usual: 15, most: 50 },
} as const;

export function formatOf(path: string): Format {
  const format = extname(path).slice(1).toLowerCase();
  if (format === 'mp4' || format === 'webm' || format === 'gif') return format;
  throw new ShotboxError('bad-input', `cannot record to ${printable(path)}: end its name with .mp4, .webm or .gif`);
}

export function frameRate(format: Format, fps: number = rates[format].usual): number {
  const { most } = rates[format];
  if (fps >= 0.1 && fps <= most) return fps;
  throw new ShotboxError('bad-input', `a .${format} can have 0.1 to ${most} frames a second, not ${fps}`);
}

/**
 * Settings that keep up with a scrolling screen on two cores; VP9 does not. The colours are tagged, or players guess
 * the matrix from the size. VP8 knows only that of BT.601.
 */
const encodings = {
  mp4: {
    convert: 'scale=out_color_matrix=bt709:out_range=tv,format=yuv420p',
    codec: '-c:v libx264 -preset ultrafast -crf 21',
    tags: '-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 -color_range tv -movflags +faststart -f mp4',
  },
  webm: {
    convert: 'scale=out_color_matrix=bt601:out_range=tv,format=yuv420p',
    codec: '-c:v libvpx -deadline realtime -cpu-used -12 -threads 1 -static-thresh 1 -crf 10 -qmax 30 -b:v 8M',
    tags: '-colorspace bt470bg -color_range tv -f webm',
  },
  // Lossless, to be read back once for the palette and once for the GIF.
  gif: { convert: 'format=rgb24', codec: '-c:v libx264rgb -preset ultrafast -qp 0', tags: '-f nut' },
};

/** The arguments, short of the output's name, that encode frames as they come. Gaps are filled with the frame before. */
export function liveEncoding(format: Format, { width, height }: Size, fps: number): string[] {
  const [right, bottom] = [width % 2, height % 2];
  // The H.264 that players take has even sides, so an odd one repeats its last row or column.
  const even = `pad=iw+${right}:ih+${bottom},fillborders=right=${right}:bottom=${bottom}:mode=smear,`;
  const { convert, codec, tags } = encodings[format];
  const filters = `${format === 'mp4' && right + bottom > 0 ? even : ''}${convert},fps=${fps}`;
  return ['-vf', filters, ...codec.split(' '), ...tags.split(' ')];
}

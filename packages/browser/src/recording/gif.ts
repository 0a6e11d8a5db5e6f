import type { GifOptions } from '@shotbox/record';

/**
 * Writes a Playwright recording, or a folder from `frames`, as a GIF with a palette of its own. It needs ffmpeg.
 * For a folder, give the `fps` that it was recorded at.
 */
export async function gif(film: string, out: string, options?: GifOptions): Promise<void> {
  await (await import('@shotbox/record')).gif(film, out, options);
}

import { formatDuration, printable, ShotboxError, type Bitmap } from '@shotbox/core/internal';
import { decodePng } from '@shotbox/pixels';
import { runFfmpeg, videoInput } from './ffmpeg.js';

/** The frame that a video or a GIF shows at that time. */
export async function frameAt(video: string, atMs: number, options: { signal?: AbortSignal } = {}): Promise<Bitmap> {
  if (!(atMs >= 0 && atMs < Infinity)) throw new ShotboxError('bad-input', `a frame's time cannot be ${atMs} ms`);
  // An accurate seek finds the next frame to start. The one being shown is the last before it, which the filter keeps.
  const seek = atMs > 0 ? ['-noaccurate_seek', '-ss', (atMs / 1000).toFixed(3)] : [];
  const pick = '-vf fps=1000:start_time=0 -frames:v 1 -an -c:v png -compression_level 1 -f image2pipe pipe:1';
  const png = await runFfmpeg({
    args: [...seek, ...(await videoInput(video)), ...pick.split(' ')],
    purpose: `read ${printable(video)} as a video`,
    writing: video,
    signal: options.signal,
  });
  if (png.length === 0) throw new ShotboxError('bad-input', `${printable(video)} ends before ${formatDuration(atMs)}`);
  return decodePng(png, video);
}

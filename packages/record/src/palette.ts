import { tmpdir } from 'node:os';
import { lent, runFfmpeg, scratchFile, type FfmpegRun } from './ffmpeg.js';

export interface PaletteJob extends Pick<FfmpegRun, 'purpose' | 'writing' | 'files' | 'signal'> {
  /** The arguments that read the frames, and what they read from standard input, afresh for each pass. */
  source: readonly string[];
  input?: () => AsyncIterable<Uint8Array>;
  filters?: readonly string[];
  colors?: number;
  dither?: string;
  /** ffmpeg's name for where the GIF goes. */
  output: string;
}

/** Makes a GIF with a palette of its own. In one pass ffmpeg would hold every frame in memory, so this takes two. */
export async function encodeGif(job: PaletteJob): Promise<Buffer> {
  // An ordered dither stays put from frame to frame, where error diffusion shimmers and makes a larger file.
  const { source, filters = [], colors = 256, dither = 'bayer:bayer_scale=5', files = [], output } = job;
  const palette = await scratchFile();
  try {
    const pass = (args: string[], writing: string): Promise<Buffer> =>
      runFfmpeg({ ...job, args: [...source, ...args], writing, input: job.input?.(), files: [...files, palette.fd] });
    const frames = ['null', ...filters].join(',');
    const choose = `${frames},palettegen=max_colors=${colors}`;
    const chosen = ['-f', 'rawvideo', '-pix_fmt', 'bgra', '-s', '16x16'];
    await pass(['-vf', choose, ...chosen, lent(files.length)], tmpdir());
    if ((await palette.stat()).size === 0) return Buffer.alloc(0);
    const apply = `[0:v]${frames}[frames];[frames][1:v]paletteuse=dither=${dither}:diff_mode=rectangle`;
    return await pass([...chosen, '-i', lent(files.length), '-lavfi', apply, '-an', '-f', 'gif', output], job.writing);
  } finally {
    await palette.close();
  }
}

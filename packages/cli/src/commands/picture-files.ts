// Commands that make one picture file from others, with no session.
import type { Command, Input } from '@shotbox/command-line';
import { formatSize, printable, ShotboxError, type Bitmap } from '@shotbox/core/internal';
import type { GifOptions } from '@shotbox/record';

async function save(path: string, bitmap: Bitmap) {
  const { checkPngName, writePng } = await import('@shotbox/pixels/internal');
  checkPngName(path);
  await writePng(path, bitmap);
  const data = { path, width: bitmap.width, height: bitmap.height };
  return { data, text: `${printable(path)}: ${formatSize(bitmap)}`, print: 'at-terminal' } as const;
}

const out = {
  key: 'out',
  kind: 'string',
  placeholder: 'OUT.png',
  required: true,
  description: 'The file to write.',
} as const;

const vision: Command = {
  name: 'vision',
  topic: 'Pictures',
  summary: 'Show a picture as someone with another kind of colour vision sees it.',
  description: 'Whatever looks alike in the result needs a cue besides its colour.',
  examples: ['shotbox vision chart.png chart-deutan.png --as deuteranopia'],
  fields: [
    { key: 'picture', kind: 'string', placeholder: 'IN.png', required: true, description: 'The picture.' },
    out,
    {
      key: 'as',
      flag: 'as',
      kind: 'string',
      placeholder: 'KIND',
      required: true,
      description: 'One of protanopia, deuteranopia, tritanopia, gray.',
    },
  ],
  async run(given) {
    const input = given as Input & { picture: string; out: string; as: string };
    const pixels = await import('@shotbox/pixels/internal');
    const kind = pixels.parseVisionKind(input.as);
    return save(input.out, pixels.vision(await pixels.readPng(input.picture), kind));
  },
};

const gif: Command = {
  name: 'gif',
  topic: 'Recording',
  summary: 'Make an animated GIF of pictures, of a folder of them, or of a video.',
  examples: ['shotbox gif a.png b.png c.png steps.gif --duration-ms 800', 'shotbox gif demo.mp4 demo.gif --width 640'],
  fields: [
    {
      key: 'files',
      kind: 'string',
      placeholder: 'FILE',
      many: true,
      required: true,
      description: 'The frames, in order, and anywhere among them the one .gif to write.',
    },
    {
      key: 'durationMs',
      flag: 'duration-ms',
      kind: 'number',
      placeholder: 'MS',
      description: 'How long each picture is shown. Default: 500.',
    },
    { key: 'fps', flag: 'fps', kind: 'number', description: 'Frames a second. Default for a video or a folder: 15.' },
    { key: 'width', flag: 'width', kind: 'number', description: 'Scale it to this many pixels across.' },
    { key: 'fromMs', flag: 'from', kind: 'duration', description: 'Cut this much off the start.' },
    { key: 'colors', flag: 'colors', kind: 'number', description: 'The most colours to use, from 4 to 256.' },
    {
      key: 'dither',
      flag: 'dither',
      kind: 'string',
      placeholder: 'KIND',
      description: "One of ffmpeg's, such as none or sierra2_4a. Default: bayer.",
    },
  ],
  async run(given) {
    const { files, fromMs = 0, ...options } = given as Input & GifOptions & { files: string[]; fromMs?: number };
    const [path, another] = files.filter((file) => /\.gif$/i.test(file));
    if (path === undefined || another !== undefined) {
      throw new ShotboxError('bad-input', 'gif needs exactly one name that ends in .gif: the file to write');
    }
    const frames = files.filter((file) => file !== path);
    const film = frames.length === 1 && !/\.png$/i.test(frames[0]!) ? frames[0]! : frames;
    await (await import('@shotbox/record')).gif(film, path, { ...options, from: fromMs / 1000 });
    return { data: { path }, text: printable(path), print: 'at-terminal' };
  },
};

const frame: Command = {
  name: 'frame',
  topic: 'Recording',
  summary: 'Save the picture that a video shows at a given time.',
  examples: ['shotbox frame demo.mp4 2.5 moment.png'],
  fields: [
    { key: 'video', kind: 'string', placeholder: 'VIDEO', required: true, description: 'A video or a GIF.' },
    { key: 'atMs', kind: 'duration', placeholder: 'SECS', required: true, description: 'The time from its start.' },
    out,
  ],
  async run(given) {
    const input = given as Input & { video: string; atMs: number; out: string };
    return save(input.out, await (await import('@shotbox/record')).frameAt(input.video, input.atMs));
  },
};

export const pictureFileCommands = [vision, gif, frame];

// Frames go to ffmpeg as raw RGBA in IVF, the plainest container in which each frame says when it is shown. A frame
// that is late or unchanged is simply left out, and the video keeps its length.
import type { Size } from '@shotbox/core/internal';

/** The arguments that read the stream from standard input, starting on its first frame. */
export const frameStreamInput = '-probesize 32 -analyzeduration 0 -f ivf -c:v rawvideo -i pipe:0'.split(' ');

export function streamHeader({ width, height }: Size, fps: number): Buffer {
  const header = Buffer.alloc(32);
  header.write('DKIF', 0, 'latin1');
  header.writeUInt16LE(header.length, 6);
  header.write('RGBA', 8, 'latin1');
  header.writeUInt16LE(width, 12);
  header.writeUInt16LE(height, 14);
  header.writeUInt32LE(Math.round(fps * 1000), 16);
  header.writeUInt32LE(1000, 20);
  return header;
}

/** `slot` counts frame times from the start. */
export function frameHeader(byteLength: number, slot: number): Buffer {
  const header = Buffer.alloc(12);
  header.writeUInt32LE(byteLength, 0);
  header.writeUInt32LE(slot, 4);
  return header;
}

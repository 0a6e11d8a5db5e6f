// Pixmaps to put screenshots together on, and how their pixels get here.
import { debug, messageOf, spareBuffer, type Bitmap, type Size } from '@shotbox/core/internal';
import { Turns } from '@shotbox/input/internal';
import type { Connection } from '../wire/connection.js';
import { createSharedMemory, type SharedMemory } from './shared-memory.js';

const depth = 32;
const zPixmap = 2;
const allPlanes = 0xffffffff;

/** A reply that the socket cannot take at once is shifted along the server's buffer after every partial write. */
const stripBytes = 96 * 1024;
const stripsInFlight = 2;

export interface Pixmap extends Disposable {
  readonly id: number;
  /** Its pixels, once all that was sent has been drawn. They must all be opaque by then. */
  read(): Promise<Bitmap>;
}

/**
 * Turns the server's blue, green, red and alpha into RGBA with no loop of our own. Every alpha is 255, so moving all the
 * bytes along by one gives alpha, blue, green, red, and each four of those reversed are what we want.
 */
async function asRgba({ width, height }: Size, fill: (bgra: Buffer) => unknown): Promise<Bitmap> {
  const bytes = spareBuffer(width * height * 4 + 1);
  bytes[0] = 255;
  await fill(bytes.subarray(1));
  return { width, height, data: bytes.subarray(0, -1).swap32() };
}

async function readOverSocket(x: Connection, pixmap: number, { width, height }: Size, to: Buffer): Promise<void> {
  const stripRows = Math.ceil(stripBytes / (width * 4));
  let nextRow = 0;
  const readStrips = async (): Promise<void> => {
    while (nextRow < height) {
      const [top, rows] = [nextRow, Math.min(stripRows, height - nextRow)];
      nextRow += rows;
      const { data } = await x.ask('GetImage', zPixmap, pixmap, 0, top, width, rows, allPlanes);
      data.copy(to, top * width * 4);
    }
  };
  await Promise.all(Array.from({ length: stripsInFlight }, readStrips));
}

/**
 * Pixmaps take turns in memory that is shared with the server. One that is larger than the screen is read over the
 * socket, which takes about three times as long.
 */
export class Pixmaps implements Disposable {
  readonly #x: Connection;
  readonly #sharedPixels: number;
  readonly #segment: number;
  #attached: Promise<void> | undefined;
  #memory: SharedMemory | undefined;
  readonly #turns = new Turns();
  #disposed = false;

  constructor(x: Connection) {
    this.#x = x;
    this.#segment = x.newId();
    this.#sharedPixels = x.screen.pixel_width * x.screen.pixel_height;
  }

  async create(size: Size): Promise<Pixmap> {
    const { width, height } = size;
    await (this.#attached ??= this.#attach().catch((error) => debug(`no shared memory: ${messageOf(error)}`)));
    const x = this.#x;
    const shared = this.#memory !== undefined && width * height <= this.#sharedPixels;
    const turn = shared ? await this.#turns.take() : undefined;
    const id = x.newId();
    if (shared) x.send('shm.CreatePixmap', id, x.root, width, height, depth, this.#segment, 0);
    else x.send('CreatePixmap', id, x.root, depth, width, height);
    return {
      id,
      read: async () => {
        if (shared) await x.sync();
        const memory = shared ? this.#memory : undefined;
        return asRgba(size, (to) => (memory ? memory.bytes.copy(to) : readOverSocket(x, id, size, to)));
      },
      [Symbol.dispose]: () => {
        using _turn = turn;
        x.free('FreePixmap', id);
      },
    };
  }

  [Symbol.dispose](): void {
    this.#disposed = true;
    this.#memory?.[Symbol.dispose]();
    this.#memory = undefined;
  }

  async #attach(): Promise<void> {
    await this.#x.load('shm');
    const memory = await createSharedMemory(this.#sharedPixels * 4);
    try {
      await this.#x.ask('shm.Attach', this.#segment, memory.id, false);
      if (!this.#disposed) this.#memory = memory;
    } finally {
      if (!this.#memory) memory[Symbol.dispose]();
    }
  }
}

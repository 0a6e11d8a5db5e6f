// The wlr-data-control protocol, which needs no window and no keyboard focus.
import { closeSync, createWriteStream, fstatSync } from 'node:fs';
import { Socket } from 'node:net';
import { checkLimit, debug, limits, type Clipboard, type Deadline } from '@shotbox/core/internal';
import type { Receivers } from './input/receivers.js';
import type { Connection, Remote } from './wire/connection.js';
import { pipe } from './wire/libc.js';

/** The best first. The last three are X's names, which GTK and Xwayland still use. */
const textTypes = ['text/plain;charset=utf-8', 'UTF8_STRING', 'text/plain', 'TEXT', 'STRING'];

interface Offer {
  remote: Remote<'zwlr_data_control_offer_v1'>;
  types: string[];
}

function writeAll(bytes: Buffer, fd: number): void {
  const stat = fstatSync(fd, { bigint: true });
  // Writing to a pipe as to a file would tie up a thread for as long as its reader was slow.
  const stream = stat.isFIFO() || stat.isSocket() ? new Socket({ fd, readable: false }) : createWriteStream('', { fd });
  if (stream instanceof Socket) stream.unref();
  stream.on('error', (error: Error) => debug(`a paste was cut short: ${error.message}`));
  stream.end(bytes, () => stream.destroy());
}

async function readAll(stream: Socket): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    checkLimit('the clipboard', (length += chunk.length), limits.clipboardBytes, 'bytes or more');
  }
  return Buffer.concat(chunks);
}

export class WaylandClipboard implements Clipboard {
  readonly #connection: Connection;
  readonly #receivers: Receivers;
  readonly #manager: Remote<'zwlr_data_control_manager_v1'>;
  readonly #device: Remote<'zwlr_data_control_device_v1'>;
  #announced: Offer | undefined;
  #offer: Offer | undefined;

  constructor(connection: Connection, seat: Remote<'wl_seat'>, receivers: Receivers) {
    this.#connection = connection;
    this.#receivers = receivers;
    this.#manager = connection.bind('zwlr_data_control_manager_v1');
    this.#device = connection.create('zwlr_data_control_device_v1', {
      data_offer: (event) => {
        const types: string[] = [];
        const offer = (offered: typeof event): unknown => types.push(offered.string());
        this.#announced = { remote: connection.adopt(event.uint(), 'zwlr_data_control_offer_v1', { offer }), types };
      },
      selection: (event) => {
        this.#offer?.remote.send('destroy');
        this.#offer = event.uint() === 0 ? undefined : this.#announced;
      },
    });
    this.#manager.send('get_data_device', this.#device.id, seat.id);
  }

  async get(deadline: Deadline): Promise<string> {
    // A program may still be working on its Ctrl+C.
    await this.#receivers.drain(deadline);
    const type = textTypes.find((wanted) => this.#offer?.types.includes(wanted));
    if (!type) return '';
    const { read, write } = pipe();
    this.#connection.giveFd(write);
    this.#offer?.remote.send('receive', type);
    const stream = new Socket({ fd: read, writable: false });
    deadline.note('the program that holds the clipboard did not hand it over');
    try {
      const bytes = await deadline.race(readAll(stream));
      await deadline.race(this.#connection.sync());
      return bytes.toString(type === 'STRING' ? 'latin1' : 'utf8');
    } finally {
      stream.destroy();
    }
  }

  async set(text: string, deadline: Deadline): Promise<void> {
    const bytes = Buffer.from(text);
    checkLimit('the text', bytes.length, limits.clipboardBytes, 'bytes');
    // A program may still be working on its Ctrl+V, which should paste what was there.
    await this.#receivers.drain(deadline);
    const source: Remote<'zwlr_data_control_source_v1'> = this.#connection.create('zwlr_data_control_source_v1', {
      send: () => {
        const fd = this.#connection.takeFd();
        try {
          writeAll(bytes, fd);
        } catch {
          // The program gave something that cannot be written to, such as a datagram socket.
          closeSync(fd);
        }
      },
      cancelled: () => source.send('destroy'),
    });
    this.#manager.send('create_data_source', source.id);
    for (const type of textTypes.slice(0, -1)) source.send('offer', type);
    this.#device.send('set_selection', source.id);
    await deadline.race(this.#connection.sync());
  }
}

// The requestor's side of ICCCM's selections.
import { ChangeSignal, checkLimit, limits, ShotboxError, until, type Deadline } from '@shotbox/core/internal';
import { unlessGone, type Connection } from '../wire/connection.js';
import { propertyText } from '../wire/properties.js';
import { currentTime, none, propertyState, watchedMask, type Property } from '../wire/protocol.js';

/** One reading of the clipboard. It has a window of its own, so a late answer to another cannot be taken for its. */
export class ClipboardReader implements Disposable {
  readonly #x: Connection;
  readonly #owner: number;
  readonly #deadline: Deadline;
  readonly #notYet: string;
  readonly #window: number;
  readonly #news = new ChangeSignal();
  readonly #listeners: Disposable[];
  /** The property that the owner says it wrote, or `none` for a refusal. */
  #answer: number | undefined;
  #written = false;
  #ownerGone = false;

  constructor(x: Connection, owner: number, notYet: string, deadline: Deadline) {
    this.#x = x;
    this.#owner = owner;
    this.#notYet = notYet;
    this.#deadline = deadline;
    this.#window = x.createHiddenWindow();
    this.#listeners = [
      x.on('SelectionNotify', ({ requestor, property }) => {
        if (requestor === this.#window) this.#answer = property;
        this.#news.notify();
      }),
      x.on('PropertyNotify', ({ wid, state }) => {
        if (wid === this.#window && state === propertyState.newValue) this.#written = true;
        this.#news.notify();
      }),
      x.on('DestroyNotify', ({ wid }) => {
        if (wid === owner) this.#ownerGone = true;
        this.#news.notify();
      }),
    ];
  }

  async read(): Promise<string> {
    const x = this.#x;
    x.send('ChangeWindowAttributes', this.#owner, { eventMask: watchedMask });
    if (!(await this.#deadline.race(unlessGone(x.ask('GetWindowAttributes', this.#owner))))) return '';
    const { UTF8_STRING, STRING, INCR, CLIPBOARD, _SHOTBOX_TRANSFER } = x.atoms;
    const textTypes = [UTF8_STRING, x.atoms['text/plain;charset=utf-8'], STRING];
    for (const target of textTypes) {
      this.#answer = undefined;
      x.send('ConvertSelection', this.#window, CLIPBOARD, target, _SHOTBOX_TRANSFER, currentTime);
      await this.#until(() => this.#answer !== undefined);
      if (this.#answer === none) continue;
      const first = await this.#take();
      const { type, data } = first.type === INCR ? await this.#takePieces() : first;
      // Some owners answer with what they have, such as an image, whatever was asked for.
      return [...textTypes, x.atoms.COMPOUND_TEXT, x.atoms['text/plain']].includes(type)
        ? propertyText(x, type, data)
        : '';
    }
    return '';
  }

  [Symbol.dispose](): void {
    for (const listener of this.#listeners) listener[Symbol.dispose]();
    this.#x.send('DestroyWindow', this.#window);
  }

  async #until(isSo: () => boolean): Promise<void> {
    await until(this.#deadline, this.#news, () => {
      if (isSo()) return { found: true };
      if (!this.#ownerGone) return { notYet: this.#notYet };
      throw new ShotboxError(
        'unreadable',
        'the program that held the clipboard ended before it had handed the text over',
      );
    });
  }

  /** Reads the property and deletes it, which is the owner's cue for the next piece. */
  async #take(bytesSoFar = 0): Promise<Property> {
    const x = this.#x;
    this.#written = false;
    const words = limits.clipboardBytes / 4;
    const asking = x.ask('GetProperty', 1, this.#window, x.atoms._SHOTBOX_TRANSFER, none, 0, words);
    const property = await this.#deadline.race(asking);
    const bytes = bytesSoFar + property.data.length + property.bytesAfter;
    checkLimit('the clipboard', bytes, limits.clipboardBytes, 'bytes or more');
    return property;
  }

  async #takePieces(): Promise<{ type: number; data: Buffer }> {
    const pieces: Buffer[] = [];
    for (let bytes = 0; ;) {
      await this.#until(() => this.#written);
      const { type, data } = await this.#take(bytes);
      if (type !== none && data.length === 0) return { type, data: Buffer.concat(pieces) };
      pieces.push(data);
      bytes += data.length;
    }
  }
}

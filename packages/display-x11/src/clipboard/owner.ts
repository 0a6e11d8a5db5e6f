// The owner's side of ICCCM's selections: text stays with its owner, who hands it to each program that asks.
import type { Connection } from '../wire/connection.js';
import { currentTime, none, propertyMode, propertyState, watchedMask, type Events } from '../wire/protocol.js';

/** A request holds 256 KB. Longer text goes in pieces (INCR), each when the program has deleted the one before. */
const pieceBytes = 200 * 1024;

interface Transfer {
  requestor: number;
  property: number;
  type: number;
  rest: Buffer;
}

export class ClipboardOwner {
  readonly window: number;
  readonly #x: Connection;
  readonly #transfers = new Map<string, Transfer>();
  #utf8 = Buffer.alloc(0);
  #ownedSince = currentTime;

  constructor(x: Connection) {
    this.#x = x;
    this.window = x.createHiddenWindow();
    x.on('SelectionRequest', (request) => this.#answer(request));
    x.on(
      'PropertyNotify',
      ({ wid, atom, state }) => state === propertyState.deleted && this.#sendPiece(`${wid} ${atom}`),
    );
    x.on('DestroyNotify', ({ wid }) => {
      for (const [key, { requestor }] of this.#transfers) if (requestor === wid) this.#transfers.delete(key);
    });
  }

  /** What was last offered. */
  get text(): string {
    return this.#utf8.toString();
  }

  async offer(text: string): Promise<void> {
    const x = this.#x;
    // Programs tell one offer from the next by its time, and a change to a property is how to learn the server's.
    using _clock = x.on('PropertyNotify', ({ wid, time }) => wid === this.window && (this.#ownedSince = time));
    x.send('ChangeProperty', propertyMode.replace, this.window, x.atoms.TIMESTAMP, x.atoms.INTEGER, 32, []);
    await x.sync();
    this.#utf8 = Buffer.from(text);
    x.send('SetSelectionOwner', this.window, x.atoms.CLIPBOARD, this.#ownedSince);
    await x.sync();
  }

  #answer({ time, requestor, selection, target, property: asked }: Events['SelectionRequest']): void {
    // The oldest programs name no property.
    const property = this.#convert(requestor, asked || target, target) ? asked || target : none;
    this.#x.send('SendEvent', requestor, 0, 0, {
      name: 'SelectionNotify',
      time,
      requestor,
      selection,
      target,
      property,
    });
  }

  #convert(requestor: number, property: number, target: number): boolean {
    const { atoms } = this.#x;
    const utf8Targets = [atoms.UTF8_STRING, atoms['text/plain;charset=utf-8'], atoms['text/plain'], atoms.TEXT];
    const write = (type: number, values: number[]): void =>
      this.#x.send('ChangeProperty', propertyMode.replace, requestor, property, type, 32, values);

    if (target === atoms.TARGETS) write(atoms.ATOM, [atoms.TARGETS, atoms.TIMESTAMP, ...utf8Targets, atoms.STRING]);
    else if (target === atoms.TIMESTAMP) write(atoms.INTEGER, [this.#ownedSince]);
    else if (target === atoms.STRING) {
      const rest = Buffer.from(this.text.replaceAll(/[^\0-\xff]/gu, '?'), 'latin1');
      this.#start({ requestor, property, type: target, rest });
    } else if (utf8Targets.includes(target)) {
      this.#start({ requestor, property, type: target === atoms.TEXT ? atoms.UTF8_STRING : target, rest: this.#utf8 });
    } else return false;
    return true;
  }

  #start(transfer: Transfer): void {
    const x = this.#x;
    const { requestor, property, type, rest } = transfer;
    const key = `${requestor} ${property}`;
    this.#transfers.delete(key);
    if (rest.length <= pieceBytes)
      return x.send('ChangeProperty', propertyMode.replace, requestor, property, type, 8, rest);
    this.#transfers.set(key, transfer);
    x.send('ChangeWindowAttributes', requestor, { eventMask: watchedMask });
    x.send('ChangeProperty', propertyMode.replace, requestor, property, x.atoms.INCR, 32, [rest.length]);
  }

  /** An empty piece ends the transfer. */
  #sendPiece(key: string): void {
    const transfer = this.#transfers.get(key);
    if (!transfer) return;
    const { requestor, property, type, rest } = transfer;
    this.#x.send('ChangeProperty', propertyMode.replace, requestor, property, type, 8, rest.subarray(0, pieceBytes));
    transfer.rest = rest.subarray(pieceBytes);
    if (rest.length === 0) this.#transfers.delete(key);
  }
}

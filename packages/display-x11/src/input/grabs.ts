// X has no request that says who holds a grab. Trying for one tells whether anyone does, and RECORD who last got one.
import type { Grab, Grabs } from '@shotbox/core/internal';
import { pidOf } from '../windows/program.js';
import { topLevelOf } from '../windows/scene.js';
import { unlessGone, type Connection } from '../wire/connection.js';
import { currentTime, grabMode, grabStatus, none, viewable, type Recorded } from '../wire/protocol.js';

type Device = keyof Grabs;

interface Claim {
  device: Device;
  client: number;
  window: number;
}

const core = { grabPointer: 26, ungrabPointer: 27, grabKeyboard: 31, ungrabKeyboard: 32, noOperation: 127 };
const xi2 = { grabDevice: 51, ungrabDevice: 52 };
const masterDevices: Partial<Record<number, Device>> = { 2: 'pointer', 3: 'keyboard' };
const category = { reply: 0, request: 1, clientDied: 3 };
const futureClients = 2;
/** The server passes on what it has recorded whenever it answers someone, so the first or second does it. */
const maxCatchUpTrips = 100;

export class GrabWatcher {
  readonly #x: Connection;
  /** A grab for a window that is not shown always fails, but for another reason when there is a grab already. */
  readonly #hidden: number;
  readonly #holders = new Map<Device, Claim>();
  /** The request whose reply comes next. */
  #asked: Claim | undefined;
  /** For each of our connections: an id of its own, and how many marks it has sent and we have seen. */
  readonly #marks = new Map<Connection, { id: number; sent: number; seen: number }>();

  /** `recorder` is a connection for this alone, and `typist` another that will ask. Only programs that connect later are seen. */
  static async start(x: Connection, recorder: Connection, typist: Connection): Promise<GrabWatcher> {
    const watcher = new GrabWatcher(x);
    const [{ majorOpcode }] = await Promise.all([x.ask('QueryExtension', 'XInputExtension'), recorder.load('record')]);
    const span = (first: number, last = first): { first: number; last: number } => ({ first, last });
    const major = span(majorOpcode);
    const context = recorder.newId();
    const ranges = [
      { coreRequests: span(core.grabPointer, core.ungrabPointer), coreReplies: span(core.grabPointer) },
      { coreRequests: span(core.grabKeyboard, core.ungrabKeyboard), coreReplies: span(core.grabKeyboard) },
      { extRequests: { major, minor: span(xi2.grabDevice, xi2.ungrabDevice) } },
      { extReplies: { major, minor: span(xi2.grabDevice) }, clientDied: true },
    ];
    recorder.send('record.CreateContext', context, 0, [futureClients], ranges);
    const askers = [watcher.#hidden, typist.createHiddenWindow()];
    for (const [at, asker] of [x, typist].entries()) watcher.#marks.set(asker, { id: askers[at]!, sent: 0, seen: 0 });
    await Promise.all([x.sync(), typist.sync()]);
    recorder.send('record.RegisterClients', context, 0, askers, [{ coreRequests: span(core.noOperation) }]);
    await new Promise<void>((started, failed) => {
      const onData = (recorded: Recorded): void => {
        watcher.#read(recorded);
        // The library keeps every reply for as long as recording lasts.
        recorded.data = Buffer.alloc(0);
        started();
      };
      recorder.ask('record.EnableContext', context, onData).catch(failed);
    });
    return watcher;
  }

  private constructor(x: Connection) {
    this.#x = x;
    this.#hidden = x.createHiddenWindow();
  }

  async grabs(): Promise<Grabs> {
    const [pointer, keyboard] = await Promise.all([this.#pointer(), this.keyboard()]);
    return { ...(pointer && { pointer }), ...(keyboard && { keyboard }) };
  }

  async keyboard(x = this.#x): Promise<Grab | undefined> {
    const status = await x.ask('GrabKeyboard', this.#hidden, 0, currentTime, grabMode.async, grabMode.async);
    if (status !== grabStatus.alreadyGrabbed) return undefined;
    return (await this.#holder('keyboard', x)) ?? { pid: undefined, windowId: undefined };
  }

  /** A grab that nobody asked for is that of a button which is down, and ends with it. */
  async #pointer(): Promise<Grab | undefined> {
    const how = [0, 0, grabMode.async, grabMode.async, none, none, currentTime] as const;
    const status = await this.#x.ask('GrabPointer', this.#hidden, ...how);
    return status === grabStatus.alreadyGrabbed ? this.#holder('pointer', this.#x) : undefined;
  }

  async #holder(device: Device, x: Connection): Promise<Grab | undefined> {
    // Once this mark has been recorded, so has every request before it.
    const marks = this.#marks.get(x)!;
    const mark = ++marks.sent;
    x.send('NoOperation');
    for (let trips = 0; marks.seen < mark && trips < maxCatchUpTrips; trips++) await x.sync();
    const claim = this.#holders.get(device);
    if (!claim) return undefined;
    const [pid, windowId, attributes] = await Promise.all([
      pidOf(x, claim.client),
      topLevelOf(x, claim.window),
      unlessGone(x.ask('GetWindowAttributes', claim.window)),
    ]);
    // A grab also ends, with no request, when its window is hidden.
    return attributes?.mapState === viewable ? { pid, windowId } : undefined;
  }

  #read({ category: kind, xidBase: client, data }: Recorded): void {
    if (kind === category.clientDied) for (const device of ['pointer', 'keyboard'] as const) this.#end(device, client);
    if (kind === category.reply && this.#asked?.client === client) {
      // The core protocol has the status in the reply's second byte and XInput in its ninth, after its opcode.
      const status = data[1] === xi2.grabDevice ? data[8] : data[1];
      if (status === grabStatus.success) this.#holders.set(this.#asked.device, this.#asked);
      this.#asked = undefined;
    }
    if (kind !== category.request) return;
    for (let at = 0; at + 4 <= data.length;) {
      const length = Math.max(4, data.readUInt16LE(at + 2) * 4);
      this.#request(client, data.subarray(at, at + length));
      at += length;
    }
  }

  #request(client: number, request: Buffer): void {
    const [major, minor] = request;
    const ask = (device: Device | undefined): void => {
      this.#asked = device && request.length >= 8 ? { device, client, window: request.readUInt32LE(4) } : undefined;
    };
    if (major === core.noOperation) [...this.#marks.values()].find(({ id }) => this.#x.sameClient(id, client))!.seen++;
    else if (major === core.grabPointer) ask('pointer');
    else if (major === core.grabKeyboard) ask('keyboard');
    else if (major === core.ungrabPointer) this.#end('pointer', client);
    else if (major === core.ungrabKeyboard) this.#end('keyboard', client);
    else if (minor === xi2.grabDevice) ask(masterDevices[request[16] ?? 0]);
    else if (minor === xi2.ungrabDevice) this.#end(masterDevices[request[8] ?? 0], client);
  }

  #end(device: Device | undefined, client: number): void {
    if (device && this.#holders.get(device)?.client === client) this.#holders.delete(device);
  }
}

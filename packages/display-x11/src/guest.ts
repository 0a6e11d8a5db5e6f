import { connect } from 'node:net';
import type { DisplayWindow, Popup } from '@shotbox/core/internal';
import { postAccessibilityBus } from './accessibility-bus.js';
import { GrabWatcher } from './input/grabs.js';
import { Receivers } from './input/receivers.js';
import type { Address } from './server/authority.js';
import { popupsOf, windowsOf } from './windows/survey.js';
import { X11Windows } from './windows/windows.js';
import { Connection } from './wire/connection.js';
import { eventMask } from './wire/protocol.js';

const leaveAlone = (): Promise<void> => Promise.resolve();

/** A client of an X server that another runs and manages, as sway does Xwayland. It manages no windows. */
export class Guest {
  readonly closed: Promise<void>;
  readonly #x: Connection;
  readonly #recorder: Connection;
  readonly #address: Address;
  windows!: Pick<X11Windows, 'changes' | 'childBoxes' | 'survey'>;
  receivers!: Receivers;
  grabs!: GrabWatcher;

  /** The connection lasts until `lost` aborts. */
  constructor(address: Address, lost: AbortSignal) {
    this.#address = address;
    this.#x = new Connection(connect(address.socketPath), lost);
    this.#recorder = new Connection(connect(address.socketPath), lost);
    this.closed = this.#x.closed;
  }

  /** Nothing else works until this has resolved. */
  async open(): Promise<void> {
    const x = this.#x;
    await Promise.all([x.open(this.#address), this.#recorder.handshake(this.#address)]);
    this.grabs = await GrabWatcher.start(x, this.#recorder);
    x.send('xtest.GrabControl', true);
    x.send('ChangeWindowAttributes', x.root, { eventMask: eventMask.StructureNotify | eventMask.SubstructureNotify });
    const windows = new X11Windows(x, {
      idle: leaveAlone,
      focus: leaveAlone,
      resize: leaveAlone,
      maximize: leaveAlone,
    });
    this.windows = windows;
    this.receivers = new Receivers(x, windows);
  }

  async scene(): Promise<{ windows: DisplayWindow[]; popups: Popup[] }> {
    const survey = await this.windows.survey();
    return { windows: windowsOf(survey), popups: popupsOf(survey) };
  }

  postAccessibilityBus(address: string): Promise<void> {
    return postAccessibilityBus(this.#x, address);
  }

  sync(): Promise<void> {
    return this.#x.sync();
  }
}

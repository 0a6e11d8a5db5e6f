// The Qt 5 of Debian 13 asks for the bus's address as it starts, and builds its bridge in the first turn of its event
// loop, answer or no answer. One built with no connection is dead for good. On X11 the address is at hand in a window
// property. On Wayland the only cure is for Qt to believe that nobody listens until that turn is over.
import type { Stalling } from '../atspi/bus-service.js';
import { librariesOf } from './bridges.js';

/** For announcements that were on their way to it before it first asked. */
const spareRefusals = 2;

interface Asker {
  asks: number;
  announcementsBefore: number;
  refusals: number;
}

/**
 * Qt asks once as it starts, and again from its event loop for each announcement. Those that were queued by its second
 * ask may be ahead of the fatal step, and any later one is behind it.
 */
export class WaylandQt5Stalling implements Stalling {
  readonly #askers = new Map<string, Asker>();

  appliesTo(pid: number): boolean {
    return librariesOf(pid).includes('/libQt5WaylandClient.');
  }

  isReady(sender: string, announcements: number): boolean {
    const asker = this.#askers.get(sender) ?? { asks: 0, announcementsBefore: announcements, refusals: Infinity };
    this.#askers.set(sender, asker);
    if (++asker.asks === 2) asker.refusals = 1 + announcements - asker.announcementsBefore + spareRefusals;
    return asker.asks > asker.refusals;
  }
}

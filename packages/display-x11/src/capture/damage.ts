import { ChangeSignal, type Changes } from '@shotbox/core/internal';
import type { Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';

/** One event when a drawable goes from unchanged to changed, and no more until it is marked unchanged again. */
const reportNonEmpty = 3;

/**
 * Fires when anything is drawn. The root tells only of what can be seen, so each of its children is watched too. While
 * nobody listens the server tracks nothing. It reports each drawable once as the watch begins.
 */
export function watchDamage(x: Connection): Changes {
  const shown = new Set([x.root]);
  const damageIds = new Map<number, number>();

  const start = (window: number): void => {
    if (damageIds.has(window)) return;
    damageIds.set(window, x.newId());
    x.send('damage.Create', damageIds.get(window)!, window, reportNonEmpty);
  };
  const stop = (window: number): void => {
    const id = damageIds.get(window);
    if (id === undefined) return;
    damageIds.delete(window);
    x.free('damage.Destroy', id);
  };
  const signal = new ChangeSignal((watched) => shown.forEach(watched ? start : stop));

  x.on('MapNotify', ({ wid, event }) => {
    if (event !== x.root) return;
    shown.add(wid);
    if (damageIds.has(x.root)) start(wid);
  });
  x.on('UnmapNotify', ({ wid }) => {
    shown.delete(wid);
    stop(wid);
    signal.notify();
  });
  x.on('DamageNotify', ({ damage }) => {
    x.send('damage.Subtract', damage, none, none);
    signal.notify();
  });
  return signal;
}

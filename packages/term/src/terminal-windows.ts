import { rectOf, unsupported, windowGone, type DisplayWindow, type Windows } from '@shotbox/core/internal';
import { sendSignal } from '@shotbox/seal/internal';
import type { Emulator } from './emulator/emulator.js';
import { checkGrid } from './grid.js';
import type { Link } from './link/link.js';
import type { TerminalProcess } from './terminal-process.js';

/** A terminal is one window, there from when a program is put on it, and numbered by that program's pid. */
export function terminalWindows(emulator: Emulator, link: Link, occupant: TerminalProcess): Windows {
  let closedPid: number | undefined;
  const list = async (): Promise<DisplayWindow[]> => {
    await link.sync();
    const { pid, name, isRunning } = occupant;
    if (pid === undefined || (pid === closedPid && !isRunning)) return [];
    const title = emulator.title || name;
    return [{ ...rectOf(emulator.size), id: pid, title, apps: [name], focused: true, pid, parentId: undefined }];
  };
  const check = async (id: number): Promise<void> => {
    if ((await list())[0]?.id !== id) throw windowGone(id);
  };
  return {
    changes: emulator.changes,
    list,
    popups: async () => [],
    childBoxes: async () => [],
    focus: check,
    maximize: check,
    async resize(id, { width, height }) {
      await check(id);
      const cells = (pixels: number, each: number): number => Math.max(1, Math.floor(pixels / each));
      await link.resize(
        checkGrid({ columns: cells(width, emulator.cell.width), rows: cells(height, emulator.cell.height) }),
      );
    },
    async close(id) {
      await check(id);
      if (link.residentPid !== undefined) throw unsupported('terminal', 'close a tmux pane that it did not start');
      closedPid = id;
      if (occupant.isRunning) sendSignal(-occupant.program!.leader, 'SIGHUP');
      emulator.changes.notify();
    },
  };
}

import type { SessionOptions } from 'shotbox';

export interface Kind {
  name: string;
  options: SessionOptions;
  flags: string[];
}

const toolkitsOnX = { GDK_BACKEND: 'x11', QT_QPA_PLATFORM: 'xcb' };

export const wayland: Kind = { name: 'Wayland', options: { wayland: true }, flags: ['--wayland'] };

export const xwayland: Kind = {
  name: 'Xwayland',
  options: { xwayland: true, env: toolkitsOnX },
  flags: ['--xwayland', ...Object.entries(toolkitsOnX).flatMap((pair) => ['--env', pair.join('=')])],
};

export const both = [wayland, xwayland];

/** For a call that is to succeed, however busy the machine is. */
export const patiently = { timeoutMs: 60_000 };

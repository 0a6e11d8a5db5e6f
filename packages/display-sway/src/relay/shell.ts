// What one program's messages say of its windows and popups (the xdg-shell protocol).
import type { Rect } from '@shotbox/core/internal';

/** An `xdg_surface`, with what its role adds. */
export interface ShellSurface {
  /** Unique among all programs. */
  readonly serial: number;
  readonly pid: number;
  role: 'toplevel' | 'popup' | undefined;
  parent: ShellSurface | undefined;
  appId: string;
  /** It has committed a buffer. */
  shown: boolean;
  /** A popup's box, from its parent's corner. */
  box: Rect | undefined;
  /** The part of its surface that is the window, and not its shadow. */
  geometry?: Rect | undefined;
  maximized: boolean;
}

/** What the relay tells the rest of the display. */
export interface ShellListener {
  changed(): void;
  /** Sway ignores these requests, since a tiling compositor has no use for them. */
  maximizeAsked(surface: ShellSurface, maximized: boolean): void;
}

/** Sway sees every program as the relay's process. It is given this in place of the app id, to tell windows apart. */
export function tagOf({ serial }: ShellSurface): string {
  return `shotbox-${serial}`;
}

/** The window that a popup belongs to, and the popup's box from that window's corner. */
export function anchorOf(popup: ShellSurface): { window: ShellSurface; box: Rect } | undefined {
  if (!popup.box) return undefined;
  // A program may draw at another size than it was offered.
  const { width, height } = popup.geometry ?? popup.box;
  const box = { ...popup.box, width, height };
  // A popup's parent is older than it, which also rules out a loop.
  for (let child = popup; child.parent && child.parent.serial < child.serial; child = child.parent) {
    if (child.parent.role === 'toplevel') return { window: child.parent, box };
    box.x += child.parent.box?.x ?? 0;
    box.y += child.parent.box?.y ?? 0;
  }
  return undefined;
}

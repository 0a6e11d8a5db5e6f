import { fileURLToPath } from 'node:url';
import type { SessionOptions } from 'shotbox';

/** One try at something. It fails by throwing, and may return a figure for the report. */
export interface Trial {
  /** The row of the report that it counts towards. */
  row: string;
  run: () => Promise<string | void>;
}

export interface Part {
  /** What the count is of, for the help. */
  counts: string;
  count: number;
  /** It runs beside a busy loop for each core. */
  loaded?: boolean;
  /** Its trials watch this process or time themselves, so no two may overlap. */
  alone?: boolean;
  /** A row whose trials give different figures fails. */
  agrees?: boolean;
  /** How long a trial may take before it counts as hung, if twenty minutes are too few. */
  hungMs?: number;
  trials(count: number): Trial[];
}

export const backendNames = ['X11', 'Wayland', 'Xwayland', 'terminal'] as const;

export type Backend = (typeof backendNames)[number];

export const backends: Record<Backend, SessionOptions> = {
  X11: {},
  Wayland: { wayland: true },
  Xwayland: { xwayland: true, env: { GDK_BACKEND: 'x11' } },
  terminal: { terminal: '80x24' },
};

export const outFolder = 'out/soak';

export function fixture(name: string): string {
  return fileURLToPath(new URL(`fixtures/${name}`, import.meta.url));
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: count }, (_, index) => make(index));
}

/** Goes round the choices. */
export function inTurn<T>(choices: readonly T[], index: number): T {
  return choices[index % choices.length]!;
}

/** Where a session leaves a picture when a call gives up. */
export function failurePicture(): string {
  return `${outFolder}/failed-${new Date().toISOString()}.png`;
}

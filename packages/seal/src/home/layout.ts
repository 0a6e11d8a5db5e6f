import { chmodSync, mkdirSync, readdirSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Where a seal keeps its files. */
export interface Layout {
  scratch: string;
  /** Holds the sockets. It is `scratch`, unless that path is too long or too odd for a socket's address. */
  short: string;
  keep: boolean;
}

/** A socket's path holds 107 bytes, and Chromium takes 46 of them below TMPDIR. */
const maxShortPathLength = 52;

/** Chooses the paths, and makes nothing yet: first the keeper must know them. */
export function planLayout(keep = false): Layout {
  // The name need not be secret: making the folder fails if it exists.
  const name = `shotbox-${Math.random().toString(36).slice(2, 10).padEnd(8, '0')}`;
  const scratch = resolve(tmpdir(), name);
  const suitsSockets = scratch.length <= maxShortPathLength && /^[\w./-]+$/.test(scratch);
  return { scratch, short: suitsSockets ? scratch : `/tmp/${name}`, keep };
}

export function foldersOf({ scratch, short }: Layout) {
  const home = join(scratch, 'home');
  return {
    home,
    config: join(home, '.config'),
    cache: join(home, '.cache'),
    data: join(home, '.local/share'),
    state: join(home, '.local/state'),
    settings: join(scratch, 'settings'),
    bin: join(short, 'bin'),
    runtime: join(short, 'run'),
    temp: join(short, 'tmp'),
    control: join(short, 'control'),
  };
}

export function makeLayout(layout: Layout): void {
  for (const top of new Set([layout.scratch, layout.short])) mkdirSync(top, { mode: 0o700 });
  makeFolders(layout);
}

export function makeFolders(layout: Layout): void {
  for (const folder of Object.values(foldersOf(layout))) mkdirSync(folder, { recursive: true, mode: 0o700 });
}

function makeWritable(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) makeWritable(join(folder, entry.name));
  }
}

function removeTree(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true });
  } catch {
    // A program left a folder read-only.
    makeWritable(folder);
    rmSync(folder, { recursive: true, force: true });
  }
}

function pointsInto(link: string, folder: string): boolean {
  try {
    return readlinkSync(link).startsWith(`${folder}/`);
  } catch {
    return false;
  }
}

/** Removes the folders, and those of `links` that still point into them. */
export function removeLayout(layout: Layout, links: readonly string[] = []): void {
  for (const link of links) if (pointsInto(link, layout.short)) rmSync(link, { force: true });
  const { control, runtime, bin } = foldersOf(layout);
  if (layout.short !== layout.scratch) removeTree(layout.short);
  for (const folder of layout.keep ? [runtime, bin, control] : [layout.scratch]) removeTree(folder);
}

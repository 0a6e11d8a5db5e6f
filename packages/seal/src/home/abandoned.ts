// A power cut, or a kill of every process at once, leaves a scratch directory with nobody to remove it.
import { lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { statOf } from '../process-table.js';
import { foldersOf, removeLayout, type Layout } from './layout.js';

interface Deed {
  layout: Layout;
  boot: string;
  pidNamespace: string;
  holders: { pid: number; startedAt: number | undefined }[];
}

function whereWeRun(): Pick<Deed, 'boot' | 'pidNamespace'> {
  return {
    boot: readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
    pidNamespace: readlinkSync('/proc/self/ns/pid'),
  };
}

/** Records which processes answer for the layout. */
export function writeDeed(layout: Layout, pids: readonly number[]): void {
  const holders = pids.map((pid) => ({ pid, startedAt: statOf(pid)?.startedAt }));
  const deed: Deed = { layout, ...whereWeRun(), holders };
  writeFileSync(join(foldersOf(layout).control, 'deed.json'), JSON.stringify(deed));
}

function readDeed(folder: string): Deed | undefined {
  try {
    const stat = lstatSync(folder);
    if (!stat.isDirectory() || stat.uid !== process.getuid?.()) return undefined;
    const deed = JSON.parse(readFileSync(join(folder, 'control/deed.json'), 'utf8')) as Deed;
    return deed.layout.short === folder && basename(deed.layout.scratch) === basename(folder) ? deed : undefined;
  } catch {
    return undefined;
  }
}

function isHeld(deed: Deed): boolean {
  const { boot, pidNamespace } = whereWeRun();
  if (deed.boot !== boot) return false;
  // Another container's pids mean nothing here.
  if (deed.pidNamespace !== pidNamespace) return true;
  return deed.holders.some(({ pid, startedAt }) => {
    const stat = statOf(pid);
    return stat !== undefined && stat.state !== 'Z' && stat.startedAt === startedAt;
  });
}

/** Removes this user's scratch directories whose processes are gone, and returns their paths. */
export function removeAbandoned(alsoCheck: readonly string[] = []): string[] {
  const inside = (parent: string): string[] =>
    readdirSync(parent)
      .filter((name) => name.startsWith('shotbox-'))
      .map((name) => join(parent, name));
  const deeds = [...new Set([...inside(tmpdir()), ...inside('/tmp'), ...alsoCheck])].map(readDeed);
  const abandoned = deeds.filter((deed) => deed !== undefined).filter((deed) => !isHeld(deed));
  for (const { layout } of abandoned) removeLayout(layout);
  return abandoned.map(({ layout }) => layout.scratch);
}

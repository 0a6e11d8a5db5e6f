// A power cut, or a kill of every process at once, leaves a scratch directory with nobody to remove it.
import { lstatSync, readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { identify, stillRuns, type KnownProcess } from '../process-table.js';
import { foldersOf, removeLayout, type Layout } from './layout.js';

export interface OwnerFile {
  layout: Layout;
  boot: string;
  pidNamespace: string;
  /** The host, then the keeper. */
  holders: KnownProcess[];
}

function currentNamespace(): Pick<OwnerFile, 'boot' | 'pidNamespace'> {
  return {
    boot: readFileSync('/proc/sys/kernel/random/boot_id', 'utf8'),
    pidNamespace: readlinkSync('/proc/self/ns/pid'),
  };
}

/** Records which processes own the layout. */
export function writeOwnerFile(layout: Layout, pids: readonly number[]): void {
  const holders = pids.map(identify);
  const owner: OwnerFile = { layout, ...currentNamespace(), holders };
  writeFileSync(join(foldersOf(layout).control, 'deed.json'), JSON.stringify(owner));
}

export function readOwnerFile(folder: string): OwnerFile | undefined {
  try {
    const stat = lstatSync(folder);
    if (!stat.isDirectory() || stat.uid !== process.getuid?.()) return undefined;
    const owner = JSON.parse(readFileSync(join(folder, 'control/deed.json'), 'utf8')) as OwnerFile;
    return owner.layout.short === folder && basename(owner.layout.scratch) === basename(folder) ? owner : undefined;
  } catch {
    return undefined;
  }
}

/** Whether its pids mean anything here. Another container's do not, nor those from before a restart. */
export function isLocal(owner: OwnerFile): boolean {
  const { boot, pidNamespace } = currentNamespace();
  return owner.boot === boot && owner.pidNamespace === pidNamespace;
}

function isHeld(owner: OwnerFile): boolean {
  return isLocal(owner) ? owner.holders.some(stillRuns) : owner.boot === currentNamespace().boot;
}

/** Removes this user's scratch directories whose processes are gone, and returns their paths. */
export function removeAbandoned(alsoCheck: readonly string[] = []): string[] {
  const inside = (parent: string): string[] =>
    readdirSync(parent)
      .filter((name) => name.startsWith('shotbox-'))
      .map((name) => join(parent, name));
  const owners = [...new Set([...inside(tmpdir()), ...inside('/tmp'), ...alsoCheck])].map(readOwnerFile);
  const abandoned = owners.filter((owner) => owner !== undefined).filter((owner) => !isHeld(owner));
  for (const { layout } of abandoned) removeLayout(layout);
  return abandoned.map(({ layout }) => layout.scratch);
}

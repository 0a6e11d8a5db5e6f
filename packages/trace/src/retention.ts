// What an MCP server leaves in its out folder unasked is removed in time. Each thing must first prove to be ours.
import { createHash } from 'node:crypto';
import { lstat, readdir, readFile, rm, rmdir } from 'node:fs/promises';
import { join } from 'node:path';
import { gapMarkerName, journalName, storedName } from './format.js';
import { TraceReader } from './reader.js';

const keptForMs = 7 * 24 * 3_600_000;
const keptScreenshots = 100;

/** The time now, fit for a file's name. */
export function stamp(): string {
  return new Date().toISOString().replaceAll(/[:.]/g, '-');
}

function digestOf(png: Uint8Array): string {
  return createHash('sha256').update(png).digest('hex').slice(0, 12);
}

/** A new folder, within the out folder, for a trace that nobody named. */
export function automaticTraceName(session: string): string {
  return `traces/${stamp()}-${session}`;
}

/** A name, within the out folder, that shows the file to be this very screenshot. */
export function screenshotName(png: Uint8Array): string {
  return `screenshots/${stamp()}-${digestOf(png)}.png`;
}

async function entriesOf(folder: string) {
  const isFolder = (await lstat(folder).catch(() => undefined))?.isDirectory();
  return isFolder ? readdir(folder, { withFileTypes: true }) : [];
}

async function removeIfExpired(dir: string): Promise<void> {
  const journal = join(dir, journalName);
  if (Date.now() - (await lstat(journal)).mtimeMs < keptForMs) return;
  const runs = await new TraceReader(dir).read();
  if (!runs.every(({ automatic }) => automatic)) return;
  for (const { id } of runs) if (/^\w+$/.test(id)) await rm(join(dir, gapMarkerName(id)), { force: true });
  for (const { name } of await entriesOf(join(dir, 'files'))) {
    if (storedName.test(`files/${name}`)) await rm(join(dir, 'files', name));
  }
  await rm(journal);
  // Each stays if someone has put something of their own in it.
  await rmdir(join(dir, 'files'));
  await rmdir(dir);
}

export async function pruneTraces(outDir: string): Promise<void> {
  for (const entry of await entriesOf(join(outDir, 'traces'))) {
    if (entry.isDirectory()) await removeIfExpired(join(outDir, 'traces', entry.name)).catch(() => {});
  }
}

export async function pruneScreenshots(outDir: string): Promise<void> {
  const folder = join(outDir, 'screenshots');
  const names = (await entriesOf(folder)).filter(
    (entry) => entry.isFile() && /^\d{4}-[\dT-]+Z-[0-9a-f]{12}\.png$/.test(entry.name),
  );
  for (const name of names
    .map((entry) => entry.name)
    .sort()
    .slice(0, -keptScreenshots)) {
    const png = await readFile(join(folder, name)).catch(() => undefined);
    if (png && name.endsWith(`-${digestOf(png)}.png`)) await rm(join(folder, name), { force: true });
  }
}

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { findExecutable, printable, ShotboxError } from '@shotbox/core/internal';
import { playwrightBrowsersPath } from '@shotbox/seal/internal';

const commands = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const downloadedNames = ['chrome', 'chrome-headless-shell', 'headless_shell'];

/** Playwright keeps each download as `chromium-REVISION/PLATFORM/NAME`. A whole browser goes first, then the newest. */
function downloadedByPlaywright(folder: string): string[] {
  const inside = (parent: string): string[] =>
    readdirSync(parent, { withFileTypes: true })
      .filter((entry) => entry.name.startsWith('chrom') && !entry.isFile())
      .map((entry) => join(parent, entry.name))
      .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  const platforms = existsSync(folder) ? inside(folder).flatMap(inside) : [];
  return downloadedNames.flatMap((name) => platforms.map((platform) => join(platform, name)));
}

/** The path of a Chromium, for Playwright's `executablePath`: `SHOTBOX_CHROMIUM`, else on `PATH`, else Playwright's own. */
export function findChromium(): string {
  const chosen = process.env.SHOTBOX_CHROMIUM;
  const downloads = playwrightBrowsersPath();
  for (const candidate of chosen ? [chosen] : [...commands, ...downloadedByPlaywright(downloads)]) {
    const path = findExecutable(candidate);
    if (path) return path;
  }
  if (chosen)
    throw new ShotboxError('missing-tool', `SHOTBOX_CHROMIUM is ${printable(chosen)}, which is not a program`);
  throw new ShotboxError('missing-tool', 'chromium is not installed: sudo apt install chromium', {
    details: [
      `looked on PATH for ${commands.join(', ')}, and among Playwright's browsers in ${printable(downloads)}`,
      'or set SHOTBOX_CHROMIUM to where it is',
    ],
  });
}

/** Why no browser can be found, or undefined if one can. */
export function chromiumProblem(): string | undefined {
  try {
    return void findChromium();
  } catch (error) {
    return ShotboxError.from(error).headline;
  }
}

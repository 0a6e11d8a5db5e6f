import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { accessible, type Session } from 'shotbox';
import { chromiumApp } from '../support/chromium.js';
import { systemPython } from '../support/scratch.js';
import { plantedPage } from './fixtures/planted-page.js';

export type Kind = 'gtk3' | 'gtk4' | 'web';

/** Opens a page of the test's own in a Chromium that can reach no host. */
export function browserCommand(session: Session, name: string, html: string) {
  const page = `${session.home}/${name}.html`;
  writeFileSync(page, html);
  const own = ['--test-type', '--window-size=400,600', `--user-data-dir=${session.home}/${name}`];
  return chromiumApp(pathToFileURL(page).href, ...accessible.args, ...own);
}

function gtkCommand(kind: Exclude<Kind, 'web'>, twin: 'faults' | 'clean', python = systemPython) {
  return [python, new URL('fixtures/planted.py', import.meta.url).pathname, kind.slice(3), twin];
}

/** Opens the window called Planted. Disposing closes it. */
export async function openPlanted(session: Session, kind: Kind, twin: 'faults' | 'clean', python?: string) {
  const command =
    kind === 'web' ? browserCommand(session, twin, plantedPage(twin === 'faults')) : gtkCommand(kind, twin, python);
  const program = await session.spawn(command);
  await session.getByRole('button', { name: 'Quiet' }).waitFor({ timeoutMs: 90_000 });
  return { pid: program.pid, [Symbol.asyncDispose]: async () => void (await program.kill()) };
}

/** WCAG's formula, written out apart from the product's. */
export function ratioOf(...colours: [string, string]) {
  const [dark, light] = colours
    .map((hex) => [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255))
    .map((levels) => levels.map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!)
    .sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

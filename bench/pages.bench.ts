// Ten local pages of text and boxes at 1280x800, as files on disk: one `shotbox page` command against one
// `chromium --headless --screenshot` for each. Both start from a fresh profile, with the same flags against background
// connections, and the time includes starting the processes.
import { execFile } from 'node:child_process';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { findChromium, quiet, sealed, serve } from '@shotbox/browser';
import { contest, type Row } from './measure.js';

const run = promisify(execFile);
const shotbox = fileURLToPath(new URL('../dist/shotbox.cjs', import.meta.url));

function article(number: number): string {
  const card = (index: number): string =>
    `<section style="padding: 16px; border-radius: 8px; background: hsl(${index * 20 + number * 30} 60% 90%)">
      <h2>Section ${index}</h2><p>${'A few words that fill the card. '.repeat(8)}</p></section>`;
  return `<!doctype html><title>Page ${number}</title><body style="font-family: sans-serif"><h1>Page ${number}</h1>
    <main style="display: grid; grid-template-columns: repeat(3, 1fr); gap: 16px">
    ${Array.from({ length: 18 }, (_, index) => card(index)).join('')}</main>`;
}

export default async function* pages(): AsyncGenerator<Row> {
  const dir = await mkdtemp(join(tmpdir(), 'bench-pages-'));
  const names = Array.from({ length: 10 }, (_, index) => `${index}.html`);
  for (const [index, name] of names.entries()) await writeFile(join(dir, name), article(index));
  const server = await serve(dir);
  const urls = names.map((name) => `${server.url}/${name}`);
  using home = sealed();
  const options = { env: home.env };
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const flags = [...quiet, ...asRoot, '--headless', '--disable-gpu', '--window-size=1280,800'];
  try {
    yield await contest({
      work: 'Ten URLs to PNG',
      peer: 'chromium --headless --screenshot, once each',
      rounds: 3,
      goal: 3,
      ours: () => run(process.execPath, [shotbox, 'page', join(dir, 'out'), ...urls], options),
      async theirs() {
        for (const [index, url] of urls.entries()) {
          await run(findChromium(), [...flags, `--screenshot=${join(dir, `${index}.png`)}`, url], options);
        }
      },
    });
    const pictures = (await readdir(dir, { recursive: true })).filter((name) => name.endsWith('.png'));
    if (pictures.length !== 2 * urls.length) throw new Error(`the two sides made ${pictures.length} pictures, not 20`);
  } finally {
    server.close();
    await rm(dir, { recursive: true });
  }
}

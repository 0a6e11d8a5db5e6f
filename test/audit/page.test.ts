import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { Session, type SessionOptions } from 'shotbox';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { shotbox } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { browserCommand } from './planted.js';

const page = `<!doctype html>
<html lang="en">
<title>Page</title>
<style>body { font: 16px 'DejaVu Sans' } #list button { display: block; height: 250px } #list #plain, #list #plain ~ button { height: 30px } #plain:focus { outline: none }</style>
<button onclick="said.textContent = 'Saved ' + ++said.dataset.count">Save</button>
<button onclick="warned.append('Disk\\nfull')">Warn</button>
<button onclick="this.remove()">Once</button>
<p id="said" role="status" data-count="0"></p>
<pre id="warned" aria-live="assertive"></pre>
<p style="color: #fff">White on white</p>
<p style="width: 200px">Some words, <span style="color: #aaa">then pale ones that wrap over lines</span> in dark text</p>
<p style="font-size: 11px; color: #767676">i</p>
<table><tr><th>Fruit<th>Do<tr><td>Pears<td><button>Eat</button><tr><td>Figs<td>Keep</table><ul><li>One <b>point</b></ul>
<div id="list">${['A', 'B', 'C', 'D'].map((name) => `<button>${name}</button>`).join('')}
<button id="plain">Plain</button><button>E</button><button>F</button></div>
</html>`;

let session: Session;
const dir = mkdtempSync(`${tmpdir()}/sbtest-`);
const log = `${dir}/logs/said.log`;
const run = (...args: string[]) => shotbox(['--session', session.name!, ...args]);

async function openPage(options: SessionOptions) {
  const opened = await Session.start(options);
  await opened.spawn(browserCommand(opened, 'page', page));
  await opened.wait.node('Save', { timeoutMs: 90_000 });
  return opened;
}

beforeAll(async () => void (session = await openPage({ announceLog: log, name: `audit-page-${process.pid}` })));
afterAll(async () => {
  await session.stop();
  rmSync(dir, { recursive: true });
});

test('each wait takes one announcement, and the log has them all', async () => {
  await session.a11y.click('Save');
  expect(await session.wait.announce(/^saved/i)).toMatchObject({ politeness: 'polite', text: 'Saved 1' });
  const again = await run('wait', 'announce', 'Saved', '--timeout', '0.2');
  expect([again.exitCode, again.stderr]).toEqual([
    1,
    expect.stringMatching(/polite: Saved 1\n.*earlier waits have taken/),
  ]);
  await session.a11y.click('Save');
  await session.a11y.click('Warn');
  expect((await run('wait', 'announce', 'full')).exitCode).toBe(0);
  expect((await session.wait.announce('Saved')).text).toBe('Saved 2');
  const lines = 'polite: Saved 1\npolite: Saved 2\nassertive: Disk\\nfull\n';
  expect([log, `${session.scratch}/announcements`].map((file) => readFileSync(file, 'utf8'))).toEqual([lines, lines]);
});

test('a ref is clicked, and once its node is gone it is refused', async () => {
  const ref = /"Once" (@e\d+)/.exec(String((await run('snapshot', '--find', 'Once')).stdout))![1]!;
  expect((await session.snapshot()).entries.find(({ name }) => name === 'Once')?.ref).toBe(ref);
  expect((await run('a11y', 'click', ref)).exitCode).toBe(0);
  await session.wait.gone('Once');
  const { exitCode, stderr } = await run('a11y', 'click', ref);
  expect([exitCode, stderr]).toEqual([1, expect.stringMatching(/is stale: button "Once" is gone\n.*look again/)]);
});

test('pale words are told from those round them, and what cannot be measured is listed and is no pass', async () => {
  expect((await session.a11y.contrast({ timeoutMs: 60_000 })).map(({ name, problem }) => [name, problem])).toEqual([
    ['then pale ones that wrap over lines', 'text 2.32:1, #aaaaaa on #ffffff (at least 4.5)'],
    ['White on white', 'text not measured: nothing stands out from its background'],
    ['i', expect.stringMatching(/^text not measured: .* too thin/)],
  ]);
  const { exitCode, stdout } = await run('a11y', 'contrast', '--ignore', '#aaaaaa', '--timeout', '60');
  expect([exitCode, String(stdout).match(/not measured/g)?.length]).toEqual([2, 2]);
});

test("a page's table keeps its rows in a snapshot, and a list item is one thing", async () => {
  expect((await session.snapshot()).text.replaceAll(/^ +| @e\d+/gm, '')).toContain(
    'table\ncolumn header: "Fruit", "Do"\nrow 2: "Pears"\nbutton "Eat"\nrow 3: "Figs", "Keep"\nlist item "• One point"\n',
  );
});

test.each(inFull)('whether the focus shows is judged on controls that scroll into view too', async () => {
  // The walk scrolls the page, and the click makes an announcement.
  await using own = await openPage({ a11y: true, name: `audit-walk-${process.pid}` });
  await own.a11y.click('Save');
  const { exitCode, stdout } = await shotbox(['--session', own.name!, 'a11y', 'tabwalk', '--visible', '--timeout', 60]);
  const faults = String(stdout)
    .split('\n')
    .filter((line) => line.startsWith('frame'));
  expect([exitCode, faults]).toEqual([1, [expect.stringContaining('the focus does not show on button "Plain"')]]);
});

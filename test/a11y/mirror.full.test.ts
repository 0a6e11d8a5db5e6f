// Large programs of each toolkit, worked at random while every look is held against a whole read.
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Session } from 'shotbox';
import { a11yFixture, chromiumOn } from '../support/accessible-desktop.js';
import { chromiumApp } from '../support/chromium.js';
import { monkey } from './monkey.js';
import { patiently } from './programs.js';

const seed = Number(process.env.SHOTBOX_TEST_SEED ?? 1);
const calc = ['soffice', '--norestore', '--nologo', '--infilter=CSV:44,34,76', 'sheet.csv'];

test.each([
  ['Calc', calc, 'C20', {}],
  ['GTK 3', ['gtk3-widget-factory'], 'togglebutton', {}],
  ['GTK 4', ['gtk4-widget-factory'], 'togglebutton', {}],
  ['GTK 4 on Wayland', ['gtk4-widget-factory'], 'togglebutton', { wayland: true }],
  ['Qt', ['featherpad'], 'File', {}],
  ['Chromium', chromiumOn(a11yFixture('form.html')), 'Subscribe', {}],
])('the kept tree of %s stays true', { timeout: 300_000 }, async (_, command, ready, options) => {
  await using session = await Session.start({
    a11y: true,
    network: false,
    seed: a11yFixture('libreoffice-home'),
    ...options,
  });
  const rows = Array.from({ length: 20 }, (_row, row) => [1, 2, 3].map((column) => 3 * row + column).join());
  writeFileSync(join(session.home, 'sheet.csv'), rows.join('\n'));
  await session.spawn(command, { cwd: session.home });
  await session.wait.node(ready, patiently);
  expect((await monkey(session, { seed, steps: 30 })).size).toBeGreaterThan(3);
});

test('cells that change under a dialog are read again', { timeout: 300_000 }, async () => {
  await using session = await Session.start({ a11y: true, network: false, seed: a11yFixture('libreoffice-home') });
  writeFileSync(join(session.home, 'sheet.csv'), `${'zebra,'.repeat(12)}\n`.repeat(20));
  await session.spawn(calc, { cwd: session.home });
  await session.wait.node('C20', patiently);
  await session.keyboard.press('ctrl+h');
  await session.a11y.fill('Find:', 'zebra', patiently);
  await session.a11y.fill('Replace:', 'yak', patiently);
  await session.a11y.click('Replace All', patiently);
  await session.wait.window('Search Results', patiently);
  const cells = (await session.a11y.tree(patiently)).filter(({ name, text }) => /^[A-L]\d+$/.test(name) && text);
  expect(cells.map(({ text }) => text)).toEqual(Array(240).fill('yak'));
});

test('a page is followed while it loads', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  const asked = once(server, 'request');
  await using session = await Session.start({ a11y: true });
  await session.spawn(
    chromiumApp(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, '--force-renderer-accessibility'),
  );
  const [, response] = (await asked) as [unknown, ServerResponse];
  response.setHeader('content-type', 'text/html; charset=utf-8');
  response.write(`<!doctype html><button>First</button><div style="height: 9000px"></div>${'<br>'.repeat(1000)}`);
  await session.wait.node('First', patiently);
  for (const name of ['Second', 'Third']) {
    response.write(`<button>${name}</button>`);
    await expect
      .poll(async () => (await session.a11y.tree()).map((node) => node.name), { timeout: 30_000 })
      .toContain(name);
  }
});

// The lower packages through their public entries alone, with no session.
import { snapshot, RefTable, startA11y } from '@shotbox/a11y';
import { startSway } from '@shotbox/display-sway';
import { startX11 } from '@shotbox/display-x11';
import { createInput, parseKey } from '@shotbox/input';
import { Seal, startBus } from '@shotbox/seal';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { openProbe, probeLayout } from '../support/probe.js';
import { root } from '../support/scratch.js';

const size = { width: 640, height: 480 };

test.for([
  ['X11', startX11],
  ['sway', startSway],
] as const)('on %s, a program gets the input and its tree is read', async ([, start]) => {
  await using seal = await Seal.create();
  await using display = await start(seal, { size });
  await using a11y = await startA11y(seal, display);
  const input = createInput(display);
  const probe = await openProbe(seal, { title: 'Standalone' });
  const window = await display.waitForWindow('Stand.*');
  expect(await display.windows.list()).toMatchObject([{ title: 'Standalone', pid: probe.pid }]);

  await display.keys.type('Zoë');
  for (const down of [true, false]) await display.keys.set(parseKey('space'), down);
  await input.type('世界!');
  await input.press('BackSpace');
  const editor = await a11y.waitFor(({ text }) => text === 'Zoë 世界');
  expect(editor.windowId).toBe(window.id);
  expect(snapshot(await a11y.read(), { refs: new RefTable() }).text).toMatch(/^frame "Standalone".*Zoë 世界/s);

  const at = ({ x, y }: { x: number; y: number }) => ({ x: window.x + x, y: window.y + y });
  await input.click(at({ x: 30, y: 40 }), { button: 'right', modifiers: ['ctrl'] });
  await expect
    .poll(() => probe.last('button'))
    .toMatchObject({ button: 3, down: false, x: 30, y: 40, held: ['control'] });
  await input.scroll(at({ x: 30, y: 40 }), { dy: 1 });
  await expect.poll(() => probe.last('scroll')).toMatchObject({ dx: 0 });
  await input.drag(at(probeLayout.dragSource), at(probeLayout.dropTarget));
  await expect.poll(() => probe.last('drop')).toBeDefined();
});

test('calls refuse what cannot be done, time out, and can be cancelled', async () => {
  await using seal = await Seal.create();
  await using display = await startX11(seal, { size });
  await using a11y = await startA11y(seal, display, { bus: await startBus(seal) });
  const input = createInput(display);
  await expect(input.type('lost')).rejects.toThrow('no window is open to take the keys');
  await expect(input.click({ x: 640, y: 0 })).rejects.toThrow('640,0 is not on the 640x480 screen');
  await expect(display.waitForWindow('Save', { timeoutMs: 50 })).rejects.toMatchObject({ code: 'timeout' });
  await expect(a11y.waitFor(() => true, { timeoutMs: 50 })).rejects.toMatchObject({ code: 'timeout' });
  await expect(a11y.read({ signal: AbortSignal.abort() })).rejects.toMatchObject({ code: 'cancelled' });
});

test('no timer keeps the process alive once all is closed', async () => {
  const entry = (name: string) => JSON.stringify(`${root}packages/${name}/dist/index.js`);
  const script = `
    const seal = await (await import(${entry('seal')})).Seal.create();
    const display = await (await import(${entry('display-x11')})).startX11(seal, { size: { width: 64, height: 48 } });
    const a11y = await (await import(${entry('a11y')})).startA11y(seal, display);
    await a11y.read();
    for (const each of [a11y, display, seal]) await each.close();
    console.log(process.getActiveResourcesInfo().join());`;
  const { stdout } = await execa(process.execPath, ['--input-type=module', '-e', script]);
  expect(stdout).not.toContain('Timeout');
});

import { expect, test } from 'vitest';
import { waitStarted } from '../src/waits/started.js';
import { button, fakeScreen, fakeWindow, type FakeWindow } from './fake-screen.js';

const splash = () => fakeWindow(1, '', [], { splash: true });
const banner = () => fakeWindow(1, 'Loading', [button('a', 'Loading fonts', 0, { role: 'label' })]);
const main = () => fakeWindow(2, 'Editor', [button('b', 'Open')]);

function starting(windows: FakeWindow[], { isRunning = () => true, earlier = [] as number[] } = {}) {
  const fake = fakeScreen(windows);
  const wait = () =>
    fake.run(
      (deadline) => waitStarted(fake.screen, { earlier: new Set(earlier), isRunning, withinMs: 30_000 }, deadline),
      60_000,
    );
  return { ...fake, wait };
}

test('a window with something to use ends the wait at once', async () => {
  expect(await starting([main()]).wait()).toMatchObject({ value: 'opened', atMs: 0 });
});

test('a splash screen is waited past, however quiet its program is', async () => {
  const { wait, windows } = starting([splash()]);
  setTimeout(() => windows.splice(0, 1, main()), 20_000);
  const { value, atMs } = await wait();
  expect([value, atMs >= 20_000]).toEqual(['opened', true]);
});

test('a splash screen that stays is called one', async () => {
  expect(await starting([splash()]).wait()).toMatchObject({ value: 'splash', atMs: 30_000 });
});

test('a window with nothing to use is waited past for as long as its program works', async () => {
  const { wait, windows, program } = starting([banner()]);
  program.working = true;
  setTimeout(() => windows.splice(0, 1, main()), 10_000);
  const { value, atMs } = await wait();
  expect([value, Math.floor(atMs / 1000)]).toEqual(['opened', 10]);
});

test('such a window is the real one once its program rests', async () => {
  const { wait, screen } = starting([banner()]);
  const { value, atMs } = await wait();
  expect([value, atMs < screen.timing.splashRestMs + 1000]).toEqual(['opened', true]);
});

test("another program's window does not count, and an exit ends the wait", async () => {
  const { wait } = starting([main()], { earlier: [2], isRunning: () => false });
  expect(await wait()).toMatchObject({ value: 'ended', atMs: 0 });
});

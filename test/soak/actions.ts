import assert from 'node:assert/strict';
import { Session } from 'shotbox';
import { systemPython } from '../support/scratch.js';
import { staysFlat, type Action } from './long-session.js';
import { backends, failurePicture, fixture, times, type Backend, type Part } from './part.js';

async function windowActions(session: Session): Promise<Action[]> {
  await session.spawn([systemPython, '-B', fixture('tally.py')]);
  await session.wait.node('Ask');
  const { a11y, clipboard, keyboard, mouse, wait } = session;
  const window = 'Tally';
  let pid = 0;
  let total = 0;
  const quick: Action[] = [
    () => keyboard.type('x'),
    () => keyboard.press('BackSpace'),
    () => keyboard.press('Return'),
    () => wait.announce(`Added ${++total}.`),
    () => mouse.move(total % 300, 190, { window }),
    () => mouse.click(150, 190, { window }),
    () => mouse.scroll(150, 190, 1, { window }),
    async () => assert.equal((await session.windows()).length, 1),
    () => clipboard.set(`copy ${total}`),
    async () => assert.equal(await clipboard.get(), `copy ${total}`),
  ];
  return [
    (round) => a11y.fill('Note', `n${round}`),
    ...times(9, () => quick).flat(),
    async (round) => assert.equal(await a11y.text('Note'), `n${round}`),
    () => wait.node(`Total ${total}`),
    () => a11y.click('Ask'),
    () => a11y.click('Dismiss'),
    () => wait.gone('Dismiss'),
    () => session.snapshot(),
    () => session.capture({ window }),
    async () => ({ pid } = await session.spawn(['sh', '-c', 'true & echo done'])),
    () => wait.exit(pid),
  ];
}

async function terminalActions(session: Session): Promise<Action[]> {
  await session.spawn(['sh'], { env: { PS1: 'ready> ' } });
  await session.wait.text('ready>');
  let lines = 0;
  const line: Action[] = [
    () => session.keyboard.type(`seq 30; echo "end" ${++lines}.`),
    () => session.keyboard.press('Return'),
    () => session.wait.text(`end ${lines}\\.\\s+ready>`),
  ];
  return [...times(6, () => line).flat(), () => session.snapshot(), () => session.capture()];
}

async function act(backend: Backend, count: number): Promise<string> {
  const a11y = backend !== 'terminal';
  await using session = await Session.start({ ...backends[backend], a11y, failed: failurePicture() });
  return await staysFlat(count, () => (a11y ? windowActions : terminalActions)(session));
}

export const actions: Part = {
  counts: 'actions in one session, on each back end',
  count: 10_000,
  alone: true,
  trials: (count) =>
    (['X11', 'Wayland', 'terminal'] as const).map((backend) => ({
      row: `${count} actions, ${backend}`,
      run: () => act(backend, count),
    })),
};

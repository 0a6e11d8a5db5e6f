// What a report says of pixels that were changing before its action.
import { expect, test, vi } from 'vitest';
import type { Rect } from '@shotbox/core/internal';
import { perform } from '../src/actions/perform.js';
import { Observer } from '../src/observe/observer.js';
import { restlessOf } from '../src/settle/restless.js';
import { fakeScreen } from './fake-screen.js';

const spinner = { x: 10, y: 10, width: 16, height: 16 };

async function reportBeside(moving: Rect, react: (fake: ReturnType<typeof fakeScreen>, stop: () => void) => void) {
  const fake = fakeScreen();
  const { screen } = fake;
  restlessOf(screen);
  let count = 0;
  const timer = setInterval(() => fake.draw('moving', moving, ++count), 16);
  await vi.advanceTimersByTimeAsync(100);
  const observer = new Observer(screen);
  const action = () => {
    fake.changeAt(1, undefined, 'the button');
    react(fake, () => clearInterval(timer));
    return Promise.resolve({});
  };
  const { value, error } = await fake.run(async (deadline) => {
    await perform(screen, action, { settle: true, observer }, deadline);
    return observer.report('changes', { exits: () => Promise.resolve([]) }, deadline);
  });
  if (error) throw error;
  return value!.text;
}

test('a spinner that turns on is no news, and does not widen what is', async () => {
  expect(await reportBeside(spinner, () => {})).toBe('Nothing changed but what was already moving.');
  expect(await reportBeside(spinner, ({ draw }) => draw('mark', { x: 120, y: 70, width: 60, height: 12 }, 1))).toMatch(
    /within 60x12\+120\+70\./,
  );
});

test('one that the action stopped is', async () => {
  expect(await reportBeside(spinner, (_, stop) => stop())).toContain('within 16x16+10+10.');
});

test('so is a large animation, which may show the result', async () => {
  expect(await reportBeside({ x: 10, y: 10, width: 150, height: 80 }, () => {})).toContain('within 150x80+10+10.');
});

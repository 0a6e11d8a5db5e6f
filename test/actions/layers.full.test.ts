// A page paints in an order of its own, so only its browser knows what a click would reach.
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Session } from 'shotbox';
import { patiently } from '../a11y/programs.js';
import { chromiumOn } from '../support/accessible-desktop.js';

let session: Session;
const title = async () => (await session.windows())[0]!.title;

beforeAll(async () => {
  session = await Session.start({ a11y: true });
  await session.spawn(chromiumOn(fileURLToPath(new URL('fixtures/layers.html', import.meta.url))));
  await session.wait.node('Send', patiently);
});
afterAll(() => session.stop());

test.each(['Under an earlier layer', 'Under a layer with no node', 'Words under a layer'])(
  '"%s" is refused',
  async (name) => {
    await expect(session.a11y.click(name, { timeoutMs: 3000 })).rejects.toMatchObject({
      sent: false,
      message: expect.stringContaining('is drawn over it'),
    });
  },
);

test.each([
  ['Over a later layer', 'Over a later layer', 'sent'],
  ['Wraps round', 'Wrapped', 'sent'],
  ['Styled', 'Styled', 'confirmed'],
  ['Unseen', 'Unseen', 'confirmed'],
])('"%s" gets its click', async (name, id, outcome) => {
  expect(await session.a11y.click(name)).toMatchObject({ outcome });
  await expect.poll(title).toBe(`got ${id}`);
});

test('a button that has scrolled under a sticky header is brought out', async () => {
  await session.keyboard.press('F2', { observe: 'changes' });
  await session.a11y.click('Top');
  await expect.poll(title).toBe('got Top');
});

test('a button that an error message pushes away as it is pressed is still clicked', async () => {
  await session.a11y.fill('Mail', 'nobody');
  await session.a11y.click('Send');
  await expect.poll(title).toBe('got Send');
});

import { expect, test } from 'vitest';
import { Session } from 'shotbox';
import { a11yFixture, chromiumOn } from '../support/accessible-desktop.js';
import { patiently } from './programs.js';

test('Chromium takes a form, and its live region is heard', async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(chromiumOn(a11yFixture('form.html')));
  await session.getByLabel('Name').fill('Zoë', patiently);
  await session.getByLabel('Copies').set(3);
  await session.getByLabel('Secret').fill('hush');
  await session.getByLabel('Town').fill('Łódź');
  await session.getByLabel('Subscribe').check();
  await session.getByLabel('Colour').select('Blue');
  await session.getByLabel('Volume').set(40);
  expect(await session.a11y.find({ name: 'Hidden' })).toEqual([]);
  expect(await session.getByRole('button', { name: 'Send' }).waitFor()).toMatchObject({ visibility: 'out-of-view' });
  await session.getByRole('form').getByRole('button').click();
  expect(await session.wait.announce('Sent')).toMatchObject({
    politeness: 'polite',
    text: 'Sent Zoë,hush,Łódź,on,Blue,40,3',
  });
});

test("a page's lists take a choice, keep it when it is made twice, and say so if they do not show it", async () => {
  await using session = await Session.start({ a11y: true });
  await session.spawn(chromiumOn(a11yFixture('lists.html')));
  for (let round = 0; round < 2; round++) {
    await session.a11y.select('Fruit', 'Yuzu', patiently);
    await session.a11y.select('Toppings', 'Nuts');
    await session.wait.node('Nuts', { state: ['checked'] });
  }
  await session.a11y.click('Report');
  expect(await session.wait.announce('Chose')).toMatchObject({ text: 'Chose Yuzu,true' });
  // In the tree, a list that ignores a click is just like one that never sets aria-selected.
  expect(await session.a11y.select('Broken', 'Deaf')).toMatchObject({
    outcome: 'sent',
    reason: 'list box "Broken" does not show its choice, and may have ignored the click',
  });
});

// A form in each browser, filled in by its labels. The page puts what it got in its title.
import { expect, test } from 'vitest';
import { launched } from './launch.js';

test.each([
  ['firefox-esr', []],
  ['firefox-esr', ['--wayland']],
  ['chromium', []],
])('%s %j takes drop-downs, lists, dates and rich text', { timeout: 240_000 }, async (browser, options) => {
  const agent = await launched(`${browser} form.html`, options);
  const type = (name: string, text: string, more = {}) => agent.call('type', { name, text, ...more });
  await type('Guest', 'Zoë');
  await type('Year', '2020');
  await type('Meal', 'Leek');
  await type('Extras', 'Iron');
  await type('Arrival', '2027-03-04');
  await type('Wake', '00:05');
  await type('Taxi', '2031-12-31T13:00');
  await type('Expiry', '2027-11');
  expect((await type('View', 'Yard')).text).toContain('does not show its choice');
  await type('Wishes', 'Quiet', { clear: true });
  expect(await agent.refusal('type', { name: 'Arrival', text: '2027-02-30' })).toContain('no such date');
  expect(await agent.refusal('type', { name: 'Arrival', text: '2019-12-01' })).toContain('still holds "2027-03-04"');
  expect(await agent.refusal('type', { name: 'Expiry', text: '2027-11-01' })).toContain('such as 2027-03,');
  await agent.call('click', { name: 'Book' });
  const title = 'Zoë|2020|Leek|Iron|2027-03-04|00:05|2031-12-31T13:00|2027-11|Yard|Quiet';
  expect((await agent.call('snapshot')).text).toContain(`frame "${title}`);
});

test('Firefox shows the words of a page and of its alert, and opens its hidden menu bar', async () => {
  const agent = await launched('firefox-esr form.html');
  const { text } = await agent.call('snapshot');
  expect(text).toContain('"Fill in every field."');
  expect(text).toContain('paragraph "Read the terms first."');
  expect(text).toMatch(/entry "Guest" @e\d+ \[required\]/);
  expect(text).toMatch(/"Meal" @e\d+ = "Lamb"/);
  expect(text).toMatch(/button "Browse…" @e\d+ = "No file selected."/);
  expect(text).not.toMatch(/menu.*out-of-view/);

  expect((await agent.call('click', { name: 'Help me' })).text).toContain('Rooms are let by the night');
  expect(await agent.refusal('click', { name: 'Book' })).toContain('behind dialog');
  await agent.call('click', { name: 'OK' });
  expect((await agent.call('menu', { path: ['View', 'Zoom', 'Zoom In'], wait_for: '110%' })).text).toContain('110%');
});

test.each(['firefox-esr', 'chromium'])(
  '%s takes radio groups, hidden boxes and what is under a header',
  async (browser) => {
    const agent = await launched(`${browser} portal.html`);
    const type = (name: string, text: string) => agent.call('type', { name, text });
    const click = (name: string, more = {}) => agent.call('click', { name, ...more });
    await type('Post', 'Yes');
    await type('Calls', 'Yes');
    for (const name of ['Alerts', 'Bells', 'Chimes', 'Sunday', 'Monday']) await click(name);
    await click('Vice');
    await click('Awl', { modifiers: ['ctrl'] });
    await click('Size');
    await type('Size', 'Large');
    await type('Town', 'Oslo');
    await type('Where do you work?', 'Mill');
    await agent.call('menu', { path: ['More', 'Urgent'] });
    await click('Send');
    const { text } = await agent.call('snapshot');
    expect(text).toContain('frame "post|calls||Oslo|Mill|Awl|Vice|Large|alerts|bells|chimes|mon|sun|urgent|');
    expect(text).toMatch(/"(?:Photo|Browse…)" @e\d+ = "No file/);
  },
);

// Real programs, worked by name, on Wayland and under Xwayland.
import { Session } from 'shotbox';
import { describe, expect, test } from 'vitest';
import { connect } from '../mcp/agent.js';
import { inFull } from '../support/full.js';
import { saveAs } from '../support/jobs.js';
import { both, patiently } from './displays.js';

describe.each(both)('$name', ({ name, options, flags }) => {
  /** Every run does one job on each display, and `--full` does every job on both. */
  const alwaysOn = (display: string): [][] => (name === display ? [[]] : inFull);

  test.each(alwaysOn('Wayland'))('an agent works the calculator, in a sandbox', async () => {
    await using agent = await connect([...flags.slice(1), '--sandbox']);
    const backend = name.toLowerCase();
    expect((await agent.call('start_session', { backend })).text).toContain(`${backend} 1280x800`);
    await agent.call('launch', { program: 'calculator' });
    const steps = ['1', '2', '×', '3', '4', '='].map((button) => ({ tool: 'click', arguments: { name: button } }));
    expect((await agent.call('batch', { steps })).text).toContain('408');
  });

  test.each(alwaysOn('Xwayland'))('mousepad saves under a new name, through its menu and a dialog', async () => {
    await using session = await Session.start({ ...options, a11y: true });
    expect(await saveAs(session, 'Grüße, mousepad', patiently)).toBe('Grüße, mousepad');
  });

  test.each(inFull)("an item of gnome-text-editor's popover is clicked, and lint reads the window", async () => {
    await using session = await Session.start({ ...options, a11y: true });
    await session.spawn(['gnome-text-editor']);
    const window = 'Text Editor';
    await session.getByRole('button', { name: /^(Main )?Menu$/, window }).click(patiently);
    await session.getByRole('menu item', { name: 'Preferences' }).click(patiently);
    // In a window of its own on Debian 12, and in a dialog inside the editor's on 13.
    await session.wait.node('Custom Font', patiently);
    expect(await session.a11y.lint({ window })).toContainEqual(expect.objectContaining({ role: 'text', name: '' }));
  });
});

import { Deadline } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { childrenOf } from '@shotbox/seal/internal';
import { colourAt, patience, Stage, type StartDisplay } from './stage.js';

export function stallsContract(stage: () => Stage, start: StartDisplay) {
  test('a stopped program is named, is still captured, and holds up no other', async () => {
    const { display, keyboard } = stage();
    await using other = await stage().probe();
    await using stopped = await stage().probe();
    const { id } = await stage().window(stopped.title);
    const padColour = async () => colourAt(await display.captureWindow(id), { x: 20, y: 20 });
    await expect.poll(padColour).toBe('#ff0000');
    process.kill(stopped.pid, 'SIGSTOP');

    // The call is ended by the note itself, so that no deadline has to be guessed.
    const deadline = patience();
    const note = deadline.note.bind(deadline);
    const named = new Promise((resolve) => {
      deadline.note = (notYet) => (notYet.includes(String(stopped.pid)) ? resolve(notYet) : note(notYet));
    });
    const typing = keyboard.type('late', {}, deadline).then(() => display.drain(deadline));
    await named;
    deadline.endWith(AbortSignal.timeout(300));
    await expect(typing).rejects.toMatchObject({ code: 'cancelled' });
    expect(await padColour()).toBe('#ff0000');

    await stage().focus(other);
    await stage().type('Zoë');
    await expect.poll(() => other.text()).toBe('Zoë');
    process.kill(stopped.pid, 'SIGCONT');
  });

  test('a dead server aborts `lost`, and ends waiting and later calls', async () => {
    await using exitError = await Stage.open(start);
    const { display, seal } = exitError;
    const servers = childrenOf(seal.keeperPid);
    for (const pid of servers) process.kill(pid, 'SIGSTOP');
    const waiting = Promise.allSettled([display.capture(), display.pointer.move({ x: 1, y: 1 })]);
    for (const pid of servers) process.kill(pid, 'SIGKILL');

    const lost = { code: 'session-lost' };
    expect(await waiting).toMatchObject([{ reason: lost }, { reason: lost }]);
    await expect.poll(() => display.lost.reason).toMatchObject(lost);
    await expect(display.windows.list()).rejects.toMatchObject(lost);
    await expect(display.keys.type('a', new Deadline())).rejects.toMatchObject(lost);
  });
}

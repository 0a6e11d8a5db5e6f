import { centreOf, ChangeWatch, intersect, rectOf, until, type Frame } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { probeKeys, probeLayout } from '../probe.js';
import { colourAt, patience, screenSize, sharedProbe, type Stage } from './stage.js';

const [red, green, blue, yellow] = ['#ff0000', '#00ff00', '#0000ff', '#ffff00'];
const onPad = { x: 20, y: 20 };

export function picturesContract(stage: () => Stage) {
  const probe = sharedProbe(stage);

  /** Looks again only after damage, so a change that the back end does not announce fails the test. */
  async function untilPad(colour: string, take: () => Promise<Frame>, act = () => {}) {
    using deadline = patience();
    let acted = false;
    return await until(deadline, stage().display.damage, async () => {
      const frame = await take();
      if (!acted) act();
      acted = true;
      return colourAt(frame, onPad) === colour ? { found: frame } : { notYet: `the pad did not turn ${colour}` };
    });
  }
  const recolour = () => void process.kill(probe().pid, 'SIGUSR1');

  test('the screen and a box of it are opaque RGBA, with no pointer in them', async () => {
    const { display } = stage();
    await stage().mouse.move({ x: 60, y: 60 }, patience());
    const screen = await untilPad(red, () => display.capture());
    expect(screen.bounds).toEqual(rectOf(screenSize));
    expect(screen.bitmap).toMatchObject(screenSize);
    expect(screen.bitmap.data.every((byte, index) => index % 4 !== 3 || byte === 255)).toBe(true);

    const round = await display.capture({ x: 41, y: 43, width: 51, height: 47 });
    expect(Buffer.from(round.bitmap.data).toString('hex')).toBe('ff0000ff'.repeat(51 * 47));
    const edge = await display.capture({ x: 299, y: 159, width: 1, height: 2 });
    expect([colourAt(edge, { x: 299, y: 159 }), colourAt(edge, { x: 299, y: 160 })]).toEqual([red, blue]);
  });

  test('pictures that are taken at once do not mix', async () => {
    const { display } = stage();
    await untilPad(red, () => display.capture());
    const frames = await Promise.all([display.capture(), display.capture(probeLayout.pad), display.capture()]);
    const [first, pad, last] = frames.map(({ bitmap }) => Buffer.from(bitmap.data));
    expect(pad!.equals(Buffer.alloc(pad!.length, 'ff0000ff', 'hex'))).toBe(true);
    expect(first!.equals(last!)).toBe(true);
    expect(frames.map((frame) => colourAt(frame, onPad))).toEqual([red, red, red]);
  });

  test('damage announces a change', async () => {
    for (const colour of [green, red]) {
      expect(colourAt(await untilPad(colour, () => stage().display.capture(), recolour), onPad)).toBe(colour);
    }
  });

  test('damage falls silent when nothing is drawn', async () => {
    using watch = new ChangeWatch(stage().display.damage);
    await expect.poll(() => watch.next(300)).toBe(false);
  });

  test('a covered window is captured as itself, and stays covered', async () => {
    const { display } = stage();
    const { id } = await stage().window(probe().title);
    await using cover = await stage().probe();
    await untilPad(red, () => display.capture());
    const frame = await untilPad(green, () => display.captureWindow(id), recolour);
    expect(frame.bounds).toEqual(rectOf(probeLayout.size));
    expect((await display.windows.list())[0]).toMatchObject({ title: cover.title, focused: true });
    await untilPad(red, () => display.capture());
    await untilPad(red, () => display.captureWindow(id), recolour);
  });

  test.each(['gtk3', 'gtk4'] as const)('a %s menu is in the pictures, with no black surround', async (toolkit) => {
    const { display } = stage();
    await using owner = await stage().probe({ toolkit });
    const { id } = await stage().window(owner.title);
    await untilPad(red, () => display.captureWindow(id));
    await stage().press(probeKeys.menu);
    const row = Array.from({ length: probeLayout.pad.width }, (_, x) => ({ x, y: 75 }));
    for (const take of [() => display.capture(), () => display.captureWindow(id)]) {
      const colours = async () => take().then((frame) => row.map((point) => colourAt(frame, point)));
      await expect.poll(colours).toContain(yellow);
      expect(await colours()).not.toContain('#000000');
    }
    // Not every back end can list popups, but one that does must be right.
    for (const popup of await display.windows.popups()) {
      expect(popup).toMatchObject({ ownerId: id, pid: owner.pid });
      expect(intersect(popup, probeLayout.pad)).toBeDefined();
      expect(colourAt(await display.capture(), centreOf(popup))).toBe(yellow);
    }
  });
}

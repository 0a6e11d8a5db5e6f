// Pictures and typing in a live X11 session, through the library, beside the usual tools on the same display.
//
// Pictures: a 1280x800 screen that a maximized gnome-text-editor fills with text, with one key pressed before every turn. Each side
// is timed from the call until its PNG file is written. Typing: 2,000 characters of eight scripts into a GTK 3 text
// view, timed until the program has them. xdotool runs at its default pace. Errors are the edit distance between the
// text and what the program says it holds.
import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import leven from 'leven';
import { Session } from 'shotbox';
import { mixedText, openProbe, probeKeys } from '../test/support/probe.js';
import { contest, type Row } from './measure.js';

const run = promisify(execFile);

async function pictures(): Promise<Row> {
  await using session = await Session.start({ screen: '1280x800' });
  const notes = join(session.home, 'notes.txt');
  const line = (index: number): string => `${index} The quick brown fox jumps over the lazy dog. `.repeat(3);
  writeFileSync(notes, Array.from({ length: 100 }, (_, index) => line(index)).join('\n'));
  await session.spawn(['gnome-text-editor', notes]);
  await session.maximize('Text Editor');
  await session.wait.stable();
  const out = join(session.home, 'picture.png');
  return await contest({
    work: 'A screen full of text (1280×800) to PNG after one key',
    peer: 'ImageMagick `import`',
    rounds: 21,
    goal: 15,
    before: () => session.keyboard.press('x').then(() => session.wait.idle()),
    ours: () => session.capture(out),
    theirs: () => run('import', ['-window', 'root', out], { env: session.env }),
  });
}

async function typing(): Promise<Row> {
  await using session = await Session.start();
  const probe = await openProbe(session);
  await session.wait.window(probe.title);
  const text = mixedText(2000);
  const errors = { ours: 0, theirs: 0 };
  let last: keyof typeof errors | undefined;
  const counting = (side: keyof typeof errors, type: () => Promise<unknown>) => async (): Promise<void> => {
    await type();
    last = side;
  };
  const tally = async (): Promise<void> => {
    await session.wait.idle();
    if (last) errors[last] = Math.max(errors[last], leven(text, await probe.text()));
    await session.keyboard.press(probeKeys.clear);
  };
  const row = await contest({
    work: 'Type 2,000 mixed characters',
    peer: '`xdotool type`',
    rounds: 3,
    goal: 10,
    before: tally,
    ours: counting('ours', () => session.keyboard.type(text)),
    theirs: counting('theirs', () => run('xdotool', ['type', '--', text], { env: session.env })),
  });
  await tally();
  return {
    ...row,
    ours: `${row.ours}, ${errors.ours} errors`,
    theirs: `${row.theirs}, ${errors.theirs} errors`,
    goal: `${row.goal}, 0 errors`,
    met: row.met && errors.ours === 0,
  };
}

export default async function* (): AsyncGenerator<Row> {
  yield await pictures();
  yield await typing();
}

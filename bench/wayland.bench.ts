// A Wayland session through the library.
//
// Pictures: a 1280x800 screen that a maximized gnome-text-editor fills with text, changed before every turn. Each side
// is timed from the call until its PNG file is written; grim runs on the same display. Typing: 2,000 characters of eight
// scripts into a GTK 3 text view, timed until the program has them, beside xdotool at its default pace in an X11
// session. Errors are the edit distance between the text and what the program holds. Start: until the session is
// ready for a program; stopping it is not timed.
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
  await using session = await Session.start({ wayland: true });
  const [notes, out] = [join(session.home, 'notes.txt'), join(session.home, 'picture.png')];
  writeFileSync(notes, 'Sphinx of black quartz, judge my vow. '.repeat(400));
  await session.spawn(['gnome-text-editor', notes]);
  await session.maximize('Text Editor');
  await session.wait.stable();
  return await contest({
    work: 'Wayland: 1280×800 to PNG, changed screen',
    peer: '`grim`',
    rounds: 21,
    goal: 3,
    before: () => session.keyboard.type('x ').then(() => session.wait.idle()),
    ours: () => session.capture(out),
    theirs: () => run('grim', [out], { env: session.env }),
  });
}

async function typing(): Promise<Row> {
  await using wayland = await Session.start({ wayland: true });
  await using x11 = await Session.start();
  const [probe, other] = [await openProbe(wayland), await openProbe(x11)];
  await Promise.all([wayland.wait.window(probe.title), x11.wait.window(other.title)]);
  const text = mixedText(2000);
  let errors = 0;
  const countAndClear = async (): Promise<void> => {
    await wayland.wait.idle();
    const got = await probe.text();
    if (typed) errors = Math.max(errors, leven(text, got));
    typed = false;
    for (const session of [wayland, x11]) await session.keyboard.press(probeKeys.clear);
  };
  let typed = false;
  const row = await contest({
    work: 'Wayland: type 2,000 mixed characters',
    peer: '`xdotool type` on X11',
    rounds: 3,
    goal: 4,
    before: countAndClear,
    ours: () => wayland.keyboard.type(text).then(() => (typed = true)),
    theirs: () => run('xdotool', ['type', '--', text], { env: x11.env }),
  });
  await countAndClear();
  return { ...row, ours: `${row.ours}, ${errors} errors`, goal: `${row.goal}, 0 errors`, met: row.met && errors === 0 };
}

async function starting(): Promise<Row> {
  let session: Session | undefined;
  const row = await contest({
    work: 'Wayland: start a session',
    peer: 'An X11 session',
    rounds: 11,
    goal: 1 / 1.5,
    before: async () => session?.stop(),
    ours: async () => (session = await Session.start({ wayland: true })),
    theirs: async () => (session = await Session.start()),
  });
  await session?.stop();
  return row;
}

export default async function* (): AsyncGenerator<Row> {
  yield await pictures();
  yield await starting();
  yield await typing();
}

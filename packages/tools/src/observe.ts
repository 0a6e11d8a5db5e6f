// What a model is told after an action: what has happened since it was last told.
import { basename } from 'node:path';
import { formatRect, formatSize, printable, quote, until, type Frame } from '@shotbox/core/internal';
import type { CallContext } from '@shotbox/host/internal';
import {
  changedArea,
  look,
  needForPicture,
  perScreen,
  picturesOf,
  snapshotOf,
  treeDifference,
  treeless,
  untoldAnnouncements,
  windowChanges,
  type ScreenState,
} from '@shotbox/screen/internal';
import { describeExit } from '@shotbox/seal/internal';
import { lastOutput } from './excerpts.js';
import { pictureForModel } from './model-picture.js';
import { fenced } from './quoting.js';
import type { ToolReply } from './tool.js';

export const observeKinds = ['changes', 'snapshot', 'screenshot', 'none'] as const;
export type Observe = (typeof observeKinds)[number];

interface Told {
  sight?: ScreenState;
  exits: Set<number>;
}

const toldOf = perScreen((): Told => ({ exits: new Set() }));

/** A program that closes its last window is most often about to exit. */
const exitWithinMs = 500;
const maxAnnouncements = 20;

/** How things stood when the model last looked, or stand now if it never has. */
export async function lastSeen({ screen, deadline }: CallContext): Promise<ScreenState> {
  return (toldOf(screen).sight ??= await look(screen, deadline));
}

async function awaitExits(
  { programs, seal, deadline }: CallContext,
  before: ScreenState,
  after: ScreenState,
): Promise<void> {
  const gone = before.windows.flatMap(({ pid }) =>
    pid === undefined || after.windows.some((window) => window.pid === pid) ? [] : pid,
  );
  const leaving = gone.flatMap((pid) => programs.ownerOf(pid) ?? []);
  const look = () => (leaving.every(({ exit }) => exit) ? { found: true } : { notYet: 'the program did not exit' });
  await deadline.attempt(exitWithinMs, (part) => until(part, seal.exits, look));
}

function news({ screen, programs }: CallContext): string[] {
  const told = toldOf(screen);
  const said = untoldAnnouncements(screen, { take: true });
  const exits = programs.list().flatMap(({ pid, command, exit, running }) => {
    if (!exit || running || told.exits.has(pid)) return [];
    told.exits.add(pid);
    // A terminal's screen has it already.
    const output = screen.display.terminal ? '' : programs.get(pid).output();
    const ending = `${printable(basename(command[0] ?? ''))} (pid ${pid}) ${describeExit(exit)}`;
    return output.trim() === '' ? ending : `${ending}; its last output:\n${lastOutput(output, 1500)}`;
  });
  // Once told, an exit is no reason for the next wait to give up.
  if (exits.length > 0) programs.exitWatcher().check()?.();
  return [...said.slice(-maxAnnouncements).map(({ text }) => `announced ${quote(text.slice(0, 500))}`), ...exits];
}

async function pictureOf({ screen }: CallContext, frame: Frame, why = ''): Promise<ToolReply> {
  const { id, view, png } = await pictureForModel(screen, frame);
  return { text: `${why}Picture ${id} is the whole screen, ${formatSize(view.size)}.`, images: [png] };
}

async function changes(
  context: CallContext,
  before: ScreenState,
  after: ScreenState,
  events: string[],
): Promise<ToolReply> {
  const { screen } = context;
  const trees = treeDifference(screen, before, after);
  const lines = [...windowChanges(screen, before, after, true), trees.text];
  const told = lines.length > 1 || trees.changed || events.length > 0;
  if (after.text !== undefined && after.text !== before.text)
    return { text: [fenced(after.text), ...events].join('\n') };
  const area = told ? undefined : changedArea(before, after);
  const why = needForPicture(before, after, trees.changed, area);
  const picture = why ? await pictureOf(context, after.frame, `${why} `) : undefined;
  const where = area && formatRect(picturesOf(screen).whole.boxInPicture(area));
  const onlyPixels = treeless(after).includes(after.windows[0]!)
    ? `Pixels changed within ${where}.`
    : `Nothing changed but pixels, within ${where}.`;
  const verdict = told ? '' : area ? onlyPixels : 'Nothing changed.';
  return { text: [verdict, ...lines, ...events, picture?.text].filter(Boolean).join('\n'), images: picture?.images };
}

/** A snapshot's last line may advise flags, which an agent knows as arguments. */
export function inToolTerms(snapshot: string): string {
  return snapshot.replace(/^\d+ left out: .*$/m, (advice) =>
    advice.replaceAll(/--| RE\b| REF/g, '').replace('max-chars', 'max_chars'),
  );
}

export async function wholeSnapshot(
  { screen, deadline }: CallContext,
  sight: ScreenState,
  options: Parameters<typeof snapshotOf>[2] = {},
): Promise<string> {
  if (sight.windows.length === 0) return 'There are no windows.';
  return inToolTerms((await snapshotOf(screen, sight, options, deadline)).text);
}

export async function observe(context: CallContext, kind: Observe): Promise<ToolReply> {
  if (kind === 'none') return { text: '' };
  const { screen, deadline } = context;
  const told = toldOf(screen);
  const after = await look(screen, deadline);
  const before = told.sight ?? after;
  await awaitExits(context, before, after);
  const events = news(context);
  told.sight = after;
  if (kind === 'changes') return changes(context, before, after, events);
  if (kind === 'screenshot') {
    const picture = await pictureOf(context, after.frame);
    return { ...picture, text: [...windowChanges(screen, before, after, false), ...events, picture.text].join('\n') };
  }
  if (after.text !== undefined) return { text: [fenced(after.text), ...events].join('\n') };
  const shown = await wholeSnapshot(context, after);
  const picture = treeless(after).includes(after.windows[0]!) ? await pictureOf(context, after.frame) : undefined;
  return { text: [shown, ...events, picture?.text].filter(Boolean).join('\n'), images: picture?.images };
}

/** Makes a whole snapshot what later changes are counted from. */
export function markSeen({ screen }: CallContext, sight: ScreenState): void {
  toldOf(screen).sight = sight;
}

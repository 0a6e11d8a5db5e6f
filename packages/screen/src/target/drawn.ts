// Finding a place to act by the text that is drawn there.
import { isRef, staleRef, type DrawnThing } from '@shotbox/a11y/internal';
import {
  centreOf,
  contains,
  Deadline,
  formatRect,
  grow,
  Pattern,
  quote,
  rectOf,
  ShotboxError,
  type Rect,
} from '@shotbox/core/internal';
import type { Detection, Drawn } from '@shotbox/detect/internal';
import { detectIn } from '../drawn/detection.js';
import { searchDrawn, type DrawnMatches, type DrawnQuery } from '../drawn/search.js';
import type { Screen } from '../screen.js';
import { takeTurn } from '../turn.js';
import { portableWindow } from '../windows/find-window.js';
import type { LocatedText, TextTarget } from './target.js';

/** The one match; of a heading and a button with the same words, the button. */
function chosen({ matches, detection }: DrawnMatches, { text, nth }: DrawnQuery): Drawn {
  if (nth !== undefined || matches.length === 1) return matches[nth ?? 0]!;
  const buttons = matches.filter((match) =>
    detection.items.some((item) => item.kind === 'box' && item.text === match.text && contains(item, centreOf(match))),
  );
  if (buttons.length === 1) return buttons[0]!;
  const places = matches.slice(0, 8).map((match, index) => `${index}: ${quote(match.text)} at ${formatRect(match)}`);
  throw new ShotboxError('ambiguous', `${text.toString()} is drawn in ${matches.length} places`, {
    details: [...places, 'pick one with nth, or name its window'],
  });
}

/** The box beside a label, or else just under it, or the box that the words are themselves in. */
function fieldOf(label: Drawn, { items }: Detection): Rect {
  const middle = centreOf(label);
  const boxes = items.filter(({ kind, width, height }) => kind === 'box' && width > 1.5 * height);
  const field =
    boxes.find((box) => contains(box, middle) && box.text !== '') ??
    boxes.find((box) => box.x >= label.x + label.width && contains(box, { x: box.x, y: middle.y })) ??
    boxes.find((box) => box.y > middle.y && contains(grow(box, 2 * label.height), { x: label.x, y: middle.y }));
  if (field) return field;
  throw new ShotboxError('not-found', `no field is drawn beside ${quote(label.text)}: click in the field, then type`);
}

/** What a ref was given to, if it is still drawn there. */
async function resolveRef(screen: Screen, ref: string, thing: DrawnThing, deadline: Deadline): Promise<LocatedText> {
  const window = (await screen.display.windows.list()).find(({ id }) => id === thing.windowId);
  const items = window ? (await detectIn(screen, window, deadline)).items : [];
  const near = (a: number, b: number): boolean => Math.abs(a - b) <= 8;
  // A box that was empty is the same box with something typed in it.
  const isSame = (item: Drawn): boolean =>
    thing.text === ''
      ? (['x', 'y', 'width', 'height'] as const).every((side) => near(item[side], thing.bounds[side]))
      : item.text === thing.text && contains(thing.bounds, centreOf(item));
  const item = items.find(isSame);
  if (!window || !item) throw staleRef(ref, { kind: 'drawn', ...thing });
  return { kind: 'text', text: item.text, box: rectOf(item), window };
}

/** Reading takes a while, so the text is looked for again, which for the same pixels costs next to nothing. */
async function searchUntilStill(screen: Screen, query: DrawnQuery, deadline: Deadline): Promise<[Drawn, DrawnMatches]> {
  for (let before: Drawn | undefined; ;) {
    const found = await searchDrawn(screen, query, deadline);
    const match = chosen(found, query);
    if (before && contains(before, centreOf(match))) return [match, found];
    before = match;
    await takeTurn(screen, deadline);
  }
}

/** Finds text, or what a snapshot gave a ref to. With `field`, the text is the label of what is wanted. */
export async function resolveText(
  screen: Screen,
  { text, window: named, nth, exact }: TextTarget,
  field: boolean,
  deadline: Deadline,
): Promise<LocatedText> {
  const known = isRef(text) ? screen.refs.targetOf(text) : undefined;
  if (known?.kind === 'node') throw new ShotboxError('bad-input', `${text} is a node of the tree: use a11y click`);
  if (known) return resolveRef(screen, text, known, deadline);
  const query = { text: new Pattern(text, { exact }), window: named, nth };
  const [match, found] = await searchUntilStill(screen, query, deadline);
  const { window } = found;
  if (field) return { kind: 'text', text: match.text, box: rectOf(fieldOf(match, found.detection)), window };
  const portable = { kind: 'text', text, window: window && portableWindow(named!, window), nth, exact } as const;
  return { kind: 'text', text: match.text, box: rectOf(match), window, portable };
}

// Which words go with which field, by where they lie. A wrong label is worse than none, so doubt pairs nothing.
import type { Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import { isInside } from '../model/relatives.js';

/** Something with a place in a form. */
export interface Thing {
  node: A11yNode;
  /** A `tick` has its words after it, and `other` is whatever only stands between. */
  kind: 'words' | 'field' | 'tick' | 'other';
  /** What words say. */
  says: string;
  /** Whether a control has a name of its own. */
  named: boolean;
  box: Rect;
  /** Of words: the nearest node round them that has a field in it. They label nothing outside that. */
  reach?: A11yNode;
}

export interface Pairing {
  field: A11yNode;
  label: A11yNode;
  /** Whether the words are surely its name. Others, such as a unit, only lead to it. */
  sure: boolean;
}

/** Neighbours may overlap by a border. */
const slackPx = 4;
/** How far a field may be indented under its label. */
const maxIndentPx = 32;
const maxNameLength = 80;
const bandPx = 32;

export const rightToLeft = /[\u0590-\u08ff]/;
export const endsInColon = (words: string): boolean => /[:：]$/.test(words);

const rightOf = ({ x, width }: Rect): number => x + width;
const bottomOf = ({ y, height }: Rect): number => y + height;
export const onOneLine = (a: Rect, b: Rect): boolean =>
  Math.min(bottomOf(a), bottomOf(b)) - Math.max(a.y, b.y) >= Math.min(a.height, b.height) / 2;
const inOneColumn = (a: Rect, b: Rect): boolean => Math.min(rightOf(a), rightOf(b)) > Math.max(a.x, b.x);
const isBefore = (a: Rect, b: Rect): boolean => a.x < b.x && rightOf(a) < b.x + Math.min(b.width / 2, 4 * slackPx);
const isWords = (thing: Thing | undefined): thing is Thing & { kind: 'words' } => thing?.kind === 'words';

const reaches = ({ reach }: Thing, { node }: Thing): boolean => !reach || isInside(node, reach);

/** A sentence is a hint or a message, and a number is a reading. */
export function readsAsName(words: string): boolean {
  if (words.length > maxNameLength) return false;
  return endsInColon(words) || (/\p{L}/u.test(words) && !/^\S+ .* .*[^.][.!。]$/.test(words));
}

/** Finds a thing's neighbours without looking at everything. */
class Form {
  readonly isMirrored: boolean;
  readonly #bands = new Map<number, Thing[]>();

  constructor(things: readonly Thing[], isMirrored = false) {
    this.isMirrored = isMirrored;
    for (const thing of things)
      for (const band of Form.#bandsOf(thing.box.y, bottomOf(thing.box)))
        if (!this.#bands.get(band)?.push(thing)) this.#bands.set(band, [thing]);
  }

  /** Of a very tall thing, only its top counts. */
  static #bandsOf(top: number, bottom: number): number[] {
    const first = Math.floor(top / bandPx);
    return Array.from({ length: Math.min(Math.floor(bottom / bandPx) - first + 1, 256) }, (_, at) => first + at);
  }

  #nearest(top: number, bottom: number, distance: (thing: Thing) => number | false): Thing | undefined {
    let [best, least]: [Thing | undefined, number] = [undefined, Infinity];
    for (const band of Form.#bandsOf(top, bottom))
      for (const thing of this.#bands.get(band) ?? []) {
        const far = distance(thing);
        if (far !== false && far < least) [best, least] = [thing, far];
      }
    return best;
  }

  before({ box }: Thing): Thing | undefined {
    const distance = ({ box: other }: Thing) => onOneLine(box, other) && isBefore(other, box) && box.x - rightOf(other);
    return this.#nearest(box.y, bottomOf(box), distance);
  }

  after({ box }: Thing): Thing | undefined {
    const distance = ({ box: other }: Thing) => onOneLine(box, other) && isBefore(box, other) && other.x - box.x;
    return this.#nearest(box.y, bottomOf(box), distance);
  }

  /** Of several on the line over it, the first. */
  above({ box }: Thing, withinPx: number): Thing | undefined {
    return this.#nearest(box.y - withinPx, box.y, ({ box: other }) => {
      const gap = box.y - bottomOf(other);
      const isOver = inOneColumn(box, other) && gap > -Math.min(other.height, box.height) / 2 && gap <= withinPx;
      return isOver && gap + Math.abs(other.x - box.x) / 64;
    });
  }
}

const isTall = (field: Thing, label: Thing): boolean => field.box.height > 3 * label.box.height;

/** What is before some words and what is after them, if they could label it. */
function besides(form: Form, label: Thing): (Thing | undefined)[] {
  return [form.before(label), form.after(label)].map((next) => (next && reaches(label, next) ? next : undefined));
}

/** By the script of its words, or where a layout is mirrored round other words, by the side that its labels are on. */
function runsRightToLeft(things: readonly Thing[], form: Form): boolean {
  const words = things.filter(isWords);
  const inScript = 2 * words.filter(({ says }) => rightToLeft.test(says)).length > words.length;
  let [leading, trailing] = [0, 0];
  for (const label of words) {
    if (!endsInColon(label.says) && !/^[\p{Lu}\p{Lo}][\p{Ll}\p{Lo}]{2}/u.test(label.says)) continue;
    // A list down one side of a form is on no line of it.
    const [before, after] = besides(form, label).map((next) => (next && !isTall(next, label) ? next : undefined));
    const weight = endsInColon(label.says) ? 2 : 1;
    if (!before && after?.kind === 'field') leading += weight;
    if (!after && before?.kind === 'field' && !isWords(endOfRun(form, label, 'before'))) trailing += weight;
  }
  return inScript ? trailing >= leading : leading === 0 && trailing > 1;
}

/** The last of the words and controls that alternate from here to one side. */
function endOfRun(form: Form, from: Thing, side: 'before' | 'after'): Thing {
  const next = form[side](from);
  const goesOn = next && next.kind !== 'other' && isWords(next) !== isWords(from);
  return goesOn ? endOfRun(form, next, side) : from;
}

interface Claim {
  label: Thing;
  field: Thing;
  sure: boolean;
}

/** The control on their line that words go with. */
function claimOnLine(form: Form, label: Thing): Claim | undefined {
  const [before, after] = besides(form, label);
  const hasColon = endsInColon(label.says);
  const leading = after?.kind === 'field' || (after?.kind === 'tick' && !after.named) ? after : undefined;
  const trailing = before && /field|tick/.test(before.kind) && !before.named && !hasColon ? before : undefined;
  // One line of a page may run the other way.
  if (!leading && !form.isMirrored && rightToLeft.test(label.says) && before?.kind === 'field')
    return { label, field: before, sure: true };
  const claim = (field: Thing, sure: boolean): Claim => ({ label, field, sure });
  if (!leading) return trailing && claim(trailing, trailing.kind === 'tick');
  const first = endOfRun(form, label, 'before');
  // The `px` of `Width: [ ] px [ ]`, or the `x` between two sizes.
  const mayBeUnit =
    before !== undefined &&
    !hasColon &&
    (label.says === 'x' || (endsInColon(first.says) && /^\P{Lu}/u.test(label.says)));
  // Words before a row of boxes to tick are about them all, and those some way down a list are about something else.
  const isOfMany = leading.kind === 'tick' && form.after(leading)?.kind === 'tick';
  const down = label.box.y - leading.box.y;
  const isAdrift =
    down > label.box.height && Math.abs(down - (leading.box.height - label.box.height) / 2) > label.box.height;
  const sure = !mayBeUnit && !isOfMany && !isAdrift;
  if (!trailing) return claim(leading, sure);
  if (trailing.node.role === 'radio button' && isWords(endOfRun(form, label, 'after'))) return claim(trailing, true);
  // Between two controls, it goes with the one that its line pairs it with, or else with a much nearer one.
  const [startsInWords, endsInWords] = [isWords(first), isWords(endOfRun(form, label, 'after'))];
  const [toLeading, toTrailing] = [leading.box.x - rightOf(label.box), label.box.x - rightOf(trailing.box)];
  if (startsInWords === endsInWords && Math.abs(toLeading - toTrailing) < label.box.height) return undefined;
  const leads = startsInWords === endsInWords ? toLeading < toTrailing : startsInWords;
  return leads ? claim(leading, sure) : claim(trailing, trailing.kind === 'tick');
}

/** Of several words that end at one field: those after a box to tick, the only ones with a colon, or a title over its subtitle. */
function bestOf(claims: readonly Claim[]): Claim | undefined {
  const sure = claims.some((claim) => claim.sure) ? claims.filter((claim) => claim.sure) : claims;
  const own = sure.find(({ label, field }) => field.kind === 'tick' && label.box.x > field.box.x);
  if (own) return own;
  const marked = sure.filter(({ label }) => endsInColon(label.says));
  if (sure.length === 1 || marked.length === 1) return marked[0] ?? sure[0];
  const [upper, lower] = sure.toSorted((a, b) => a.label.box.y - b.label.box.y);
  return sure.length === 2 && Math.abs(upper!.label.box.x - lower!.label.box.x) <= slackPx ? upper : undefined;
}

/** The words just over a field that has none on its line. */
function claimFromAbove(form: Form, field: Thing, taken: ReadonlySet<Thing>): Claim | undefined {
  const label = form.above(field, 2 * bandPx);
  if (!isWords(label) || taken.has(label) || !reaches(label, field)) return undefined;
  const gap = field.box.y - bottomOf(label.box);
  const indent = field.box.x - label.box.x;
  if (gap > 2 * Math.min(label.box.height, bandPx)) return undefined;
  const isCentred = Math.abs(indent + (field.box.width - label.box.width) / 2) <= slackPx;
  const hasColon = endsInColon(label.says);
  if (!hasColon && !isCentred && Math.abs(indent) > maxIndentPx) return undefined;
  // Words may also be a caption under a field, or the value after a label.
  const over = form.above(label, gap + slackPx);
  const isCaption = over?.kind === 'field' && !over.named && !taken.has(over) && reaches(label, over);
  const before = form.before(label);
  const isValue = isWords(before) && endsInColon(before.says) && !taken.has(before);
  return hasColon || !(isCaption || isValue) ? { label, field, sure: true } : undefined;
}

/** The box to tick that switches a field on, as in `[x] Save every [5]`. It leads there, and keeps its name. */
function claimOfTick(form: Form, field: Thing): Claim | undefined {
  const [before, above] = [form.before(field), form.above(field, bandPx)];
  const label = before ?? (above && endsInColon(above.node.name) ? above : undefined);
  return label?.kind === 'tick' && label.named && (!field.named || label === before)
    ? { label, field, sure: false }
    : undefined;
}

/** The fields of one form that have a label. */
export function pairByLayout(placed: readonly Thing[]): Pairing[] {
  let [things, form] = [placed, new Form(placed)];
  if (runsRightToLeft(things, form)) {
    things = placed.map((thing) => ({ ...thing, box: { ...thing.box, x: -rightOf(thing.box) } }));
    form = new Form(things, true);
  }
  const onLines = new Map<Thing, Claim[]>();
  for (const label of things.filter(isWords)) {
    const claim = claimOnLine(form, label);
    if (claim && !onLines.get(claim.field)?.push(claim)) onLines.set(claim.field, [claim]);
  }
  const claims = new Map([...onLines].map(([field, all]) => [field, bestOf(all)]));
  const taken = new Set([...claims.values()].flatMap((claim) => (claim?.sure ? [claim.label, claim.field] : [])));
  const fields = things.filter(({ kind }) => kind === 'field').sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
  for (const field of fields) {
    const beside = claims.get(field);
    // Beside a list or a text area, words may be there by chance.
    const isWeak = beside && !endsInColon(beside.label.says) && isTall(field, beside.label);
    const claim = beside?.sure && !isWeak ? undefined : claimFromAbove(form, field, taken);
    const ticked = !claim && !beside?.sure && claimOfTick(form, field);
    if (ticked) claims.set(field, ticked);
    if (!claim) continue;
    claims.set(field, claim);
    taken.add(claim.label).add(field);
  }
  return [...claims.values()].flatMap((claim) =>
    claim && (claim.sure || !taken.has(claim.label))
      ? { field: claim.field.node, label: claim.label.node, sure: claim.sure && readsAsName(claim.label.says) }
      : [],
  );
}

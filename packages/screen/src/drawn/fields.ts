// The field that a drawn label stands for.
import { centreOf, contains, quote, ShotboxError, type Rect } from '@shotbox/core/internal';
import type { Detected, Detection, Drawn } from '@shotbox/detect/internal';

/** The box beside a label with nothing between, or else the one just under it, or the one that the words are in. */
export function fieldOf(label: Drawn, { items }: Detection): Detected {
  const middle = centreOf(label);
  const isField = ({ kind, width, height }: Detected): boolean =>
    kind === 'box' && height >= Math.max(12, label.height) && (width > 1.2 * height || width > 100);
  const isInRow = (box: Rect): boolean => contains(box, { x: box.x, y: middle.y });
  const isOwn = (item: Detected): boolean => contains(item, middle);
  const next = items
    .filter((item) => item.x >= label.x + label.width - 2 && isInRow(item) && !isOwn(item))
    .filter((item) => isField(item) || item.kind === 'box' || /[\p{L}\p{N}]{2}/u.test(item.text))
    .sort((a, b) => a.x - b.x)[0];
  const under = items
    .filter((item) => isField(item) && item.y > middle.y && item.y - label.y <= 3 * label.height)
    .filter((box) => box.x <= label.x + label.height && box.x + box.width > middle.x)
    .sort((a, b) => a.y - b.y)[0];
  // A button beside a label is further off than the field under it.
  const isFar =
    next && under && next.x >= under.x + under.width / 2 && next.x - label.x - label.width > 4 * label.height;
  const own = items.find((item) => isOwn(item) && isField(item) && item.text !== '');
  const beside = next && isField(next) && !isFar ? next : undefined;
  const isTick = (box: Detected): boolean =>
    box.kind === 'box' && Math.abs(box.width - box.height) <= 2 && box.width <= 2 * label.height && isInRow(box);
  const hasTick = items.some((box) => isTick(box) && box.x < label.x && label.x - box.x <= 2.5 * box.width);
  const isOption = hasTick && !label.text.endsWith(':');
  const field = (own && !own.text.endsWith(':') ? own : undefined) ?? beside ?? (isOption ? undefined : under);
  if (field) return field;
  if (isOption)
    throw new ShotboxError('not-actionable', `${quote(label.text)} is the label of a check box`, {
      details: ['pixels do not tell whether it is checked: look, and click it'],
    });
  throw new ShotboxError('not-found', `no field is drawn beside ${quote(label.text)}: click in the field, then type`);
}

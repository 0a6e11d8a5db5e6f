import { Deadline, Pattern, type Point } from '@shotbox/core/internal';
import { parseModifier } from '@shotbox/input/internal';
import type { Screen } from '../screen.js';
import { pointOf, waitActionable } from '../target/actionable.js';
import { resolve } from '../target/resolve.js';
import type { Target } from '../target/target.js';
import { pointerResult, type PointerResult } from './pointer.js';
import { gesture } from './press.js';
import { scrollUntil } from './scroll-until.js';
import { placeOf, type PointerOptions, type Step } from './steps.js';

export interface ScrollActionOptions extends PointerOptions {
  /** Wheel clicks; positive is right and down. With neither, three down. */
  dx?: number;
  dy?: number;
  /** Turns the wheel by up to that much again and again, until this text shows. */
  until?: string;
  exact?: boolean;
}

export async function scroll(
  screen: Screen,
  given: Target,
  options: ScrollActionOptions,
  deadline: Deadline,
): Promise<PointerResult & { dx: number; dy: number }> {
  const { position, modifiers, until, exact, dx = 0, dy = dx === 0 ? 3 : 0 } = options;
  modifiers?.forEach(parseModifier);
  const wanted = until === undefined ? undefined : new Pattern(until, { exact });
  const located = await resolve(screen, given, {}, deadline);
  const target = await waitActionable(screen, located, { position, evenIfDisabled: true, evenIfHeld: true }, deadline);
  const point = pointOf(target);
  const turn = ({ x, y }: Point) =>
    gesture(screen, options, () => screen.mouse.scroll(point, { dx: x, dy: y }, deadline), deadline);
  const check = wanted && (await scrollUntil(screen, wanted, target, { x: dx, y: dy }, turn, deadline));
  if (!wanted) await turn({ x: dx, y: dy });
  const step: Step = { verb: 'scroll', ...placeOf(target, position), dx, dy, modifiers, until, exact: wanted && exact };
  return { ...pointerResult(target, step), dx, dy, ...(wanted && { check, reaction: 'afterWait' }) };
}

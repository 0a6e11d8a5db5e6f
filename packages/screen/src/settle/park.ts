import type { Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { boundedBy, settle } from './settle.js';

/** Moves the pointer to the bottom right corner, and lets what it was hovering repaint. False if that went on. */
export async function park(screen: Screen, deadline: Deadline, withinMs?: number): Promise<boolean> {
  const { width, height } = screen.display.size;
  await screen.mouse.move({ x: width - 1, y: height - 1 }, deadline);
  return (await settle(screen, boundedBy(screen.timing.profiles.parked, withinMs), deadline)) === undefined;
}

// Wherever a tool takes a window, a part of its title will do.
import { quote, type Deadline, type DisplayWindow } from '@shotbox/core/internal';
import { endingAtRest, windowByPart, type Screen } from '@shotbox/screen/internal';

interface Placed {
  window?: unknown;
  exact?: unknown;
  to?: unknown;
}

export const tookWindow = (query: string, { title }: DisplayWindow): string =>
  `Took the window ${quote(title)} for ${quote(query)}.`;

/** A tool's input with an id for each window that it names by a part, and a sentence on each. */
export async function withWindowIds<Input extends Placed>(
  screen: Screen,
  given: Input,
  deadline: Deadline,
): Promise<{ input: Input; notes: string[] }> {
  if (given.exact) return { input: given, notes: [] };
  const end = given.to && typeof given.to === 'object' ? await withWindowIds(screen, given.to, deadline) : undefined;
  const [input, notes] = end ? [{ ...given, to: end.input }, end.notes] : [given, []];
  const { window: query } = given;
  if (typeof query !== 'string') return { input, notes };
  using finding = deadline.child(screen.timing.findMs);
  const window = await endingAtRest(finding, () => windowByPart(screen, query, finding));
  return window
    ? { input: { ...input, window: window.id }, notes: [tookWindow(query, window), ...notes] }
    : { input, notes };
}

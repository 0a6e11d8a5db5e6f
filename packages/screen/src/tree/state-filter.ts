// The states that `getByRole` can ask for, with Playwright's meanings.
import type { A11yNode, State } from '@shotbox/a11y/internal';

export interface StateFilter {
  /** One that is mixed is neither checked nor unchecked. */
  checked?: boolean;
  /** It is, or is in something that is. */
  disabled?: boolean;
  selected?: boolean;
  /** False is for one that could be expanded, and not for one that has nothing to expand. */
  expanded?: boolean;
  /** Of a toggle button. */
  pressed?: boolean;
}

const keys = ['checked', 'disabled', 'selected', 'expanded', 'pressed'] as const;

function valueOf({ role, states }: A11yNode, key: keyof StateFilter): boolean | undefined {
  const has = (state: State): boolean => states.includes(state);
  if (key === 'expanded') return has('expanded') || (has('collapsed') ? false : undefined);
  if (key === 'disabled' || key === 'selected') return has(key);
  if (has('mixed')) return undefined;
  // Toolkits differ on which of the two a button is when it stays down.
  return role === 'toggle button' || role === 'button' ? has('checked') || has('pressed') : has(key);
}

export function hasStates(node: A11yNode, filter: StateFilter): boolean {
  return keys.every((key) => filter[key] === undefined || filter[key] === valueOf(node, key));
}

/** `that is checked and not disabled`, or nothing. */
export function describeStates(filter: StateFilter): string[] {
  const words = keys.flatMap((key) => (filter[key] === undefined ? [] : `${filter[key] ? '' : 'not '}${key}`));
  return words.length > 0 ? [`that is ${words.join(' and ')}`] : [];
}

const opposites = { checked: 'unchecked', disabled: 'enabled', expanded: 'collapsed' } as const;

/** The same as a wait's `--state`, as far as that has words for it. */
export function conditionsOf(filter: StateFilter): string[] {
  return keys.flatMap((key) => {
    if (filter[key] === undefined) return [];
    return filter[key] ? key : key === 'selected' || key === 'pressed' ? [] : opposites[key];
  });
}

import type { DisplayWindow } from '@shotbox/core/internal';
import { hasState, type stateBit } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';
import { states, type State } from '../model/node.js';
import { isLabel } from '../model/roles.js';

const bits: Record<Exclude<State, 'disabled'>, keyof typeof stateBit> = {
  active: 'active',
  modal: 'modal',
  focusable: 'focusable',
  focused: 'focused',
  selectable: 'selectable',
  selected: 'selected',
  checked: 'checked',
  mixed: 'indeterminate',
  pressed: 'pressed',
  expanded: 'expanded',
  collapsed: 'collapsed',
  'has-popup': 'hasPopup',
  editable: 'editable',
  'multi-line': 'multiLine',
  'read-only': 'readOnly',
  required: 'required',
  invalid: 'invalidEntry',
  busy: 'busy',
};

export interface StateContext {
  /** It or an ancestor is. */
  disabled: boolean;
  /** Whether its window has the keyboard. Toolkits go on saying "focused" in one that has lost it. */
  inFocusedWindow: boolean;
  /** The display's window, for the node that is it. */
  window: DisplayWindow | undefined;
}

function holds(node: RawNode, state: State, { disabled, inFocusedWindow, window }: StateContext): boolean {
  const isWords = isLabel(node) || node.role === 'page tab';
  if (state === 'disabled') return disabled;
  if (state === 'active') return window?.focused ?? false;
  // Qt tells only the window manager.
  if (state === 'modal' && window?.modal) return true;
  if (state === 'collapsed' && hasState(node, 'expandable')) return !hasState(node, 'expanded');
  if (!hasState(node, bits[state])) return false;
  if (state === 'focused') return inFocusedWindow;
  if (state === 'editable') return !hasState(node, 'readOnly');
  return !(isWords && (state === 'multi-line' || state === 'read-only'));
}

export function statesOf(node: RawNode, circumstances: StateContext): State[] {
  return states.filter((state) => holds(node, state, circumstances));
}

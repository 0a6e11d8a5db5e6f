// Where a step's text went, as far as a trace must know.
import { mayHidePassword, type A11yNode } from '@shotbox/a11y/internal';
import {
  isPasswordField,
  matchWindows,
  type Aimed,
  type ScreenState,
  type WindowQuery,
} from '@shotbox/screen/internal';
import { shortestBlotted } from './blot.js';
import type { Input } from './commands.js';
import { lastPieceOf } from './secrets.js';

/** `nowhere`: the step failed before it had a field, so there is no telling what the text was meant for. */
export type Destination = 'password' | 'plain' | 'nowhere';

export interface Typing {
  text: string;
  input: Input;
  before: ScreenState;
  aims: readonly Aimed[];
  failed: boolean;
  /** Another action was under way, which may have moved the focus, and some of the aims may be its. */
  overlapped: boolean;
}

function takesText({ states, value }: A11yNode): boolean {
  return states.includes('editable') || value !== undefined;
}

/** Whether the screen shows it in the clear. Shorter text would be found anywhere. */
function isShown(text: string, nodes: readonly A11yNode[]): boolean {
  const piece = lastPieceOf(text);
  return (
    piece.length >= shortestBlotted && nodes.some(({ name, text = '' }) => text.includes(piece) || name.includes(piece))
  );
}

function mayBePassword(node: A11yNode): boolean {
  return isPasswordField(node) || mayHidePassword(node);
}

/** When it cannot be told which field took the text, any that may be a password field counts. */
export async function destinationOf(
  { text, input, before, aims, failed, overlapped }: Typing,
  lookAgain: () => Promise<ScreenState | undefined>,
): Promise<Destination> {
  const { nodes } = before.tree;
  const aimed = aims.flatMap(({ node, nodes = [] }) => (node ? [node, ...nodes.slice(node.index, node.end)] : []));
  const named = input.name !== undefined || input.ref !== undefined;
  const toWindow = input.window !== undefined && aimed.length === 0;
  const fields = aimed.length > 0 ? aimed : nodes.filter(({ states }) => states.includes('focused'));
  const movesOn = /[\t\n].|\bTab\b./su.test(text);
  const adrift = movesOn || toWindow || (aimed.length === 0 && (failed || overlapped));
  const candidates = adrift ? [...nodes, ...fields] : fields;

  if (failed) {
    if (aimed.some(isPasswordField)) return 'password';
    const hadField = !overlapped && (aimed.length > 0 || !(named || toWindow)) && fields.some(takesText);
    if (!hadField) return !named && !toWindow && fields.some(isPasswordField) ? 'password' : 'nowhere';
  }
  if (!overlapped && candidates.some(isPasswordField)) return 'password';

  // Its window came while the step waited, so the tree from before says nothing of it.
  const hasWindow = ({ windows }: ScreenState): boolean =>
    matchWindows(windows, input.window as WindowQuery).length > 0;
  const late = toWindow && !hasWindow(before);
  const doubtful = new Set(candidates.filter(mayBePassword).map(({ id }) => id));
  if (text === '' || (!late && doubtful.size === 0)) return 'plain';

  const after = await lookAgain();
  const now = after?.tree.nodes ?? [];
  const suspects = now.filter(({ id }) => late || doubtful.has(id));
  const masked = suspects.some(isPasswordField);
  if (masked && !overlapped) return 'password';
  const stayed = late ? after && hasWindow(after) : suspects.length === doubtful.size;
  if (isShown(text, now) || (stayed && !suspects.some(mayBePassword))) return 'plain';
  return failed && !masked ? 'nowhere' : 'password';
}

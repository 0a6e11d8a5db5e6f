// GTK 4 gives the text of an entry that hides it, and as a rule no role or state that says so.
import type { ProgramCalls } from '../atspi/program-calls.js';
import { hasState, methods } from '../atspi/protocol.js';
import type { RawNode } from '../atspi/raw-node.js';

const byLine = 3;

/** Asked for a line, it answers from what it draws. Such an entry then reads as bullets, as in other toolkits. */
export async function maskHiddenText(node: RawNode, calls: ProgramCalls): Promise<void> {
  if (!node.text || !/^(?:text|entry|password text)$/.test(node.role) || hasState(node, 'multiLine')) return;
  const drawn = (await calls.ask(node.address, methods.stringAtOffset, 0, byLine)) ?? '';
  if (drawn !== node.text && /^([^\p{L}\p{N}\s])\1*$/u.test(drawn)) node.text = '●'.repeat([...node.text].length);
}

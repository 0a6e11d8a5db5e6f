// Impress counts a bullet in the ends of a selection, but neither in the text nor in the caret's place. So on a slide keys
// make the selection, and the caret proves it.
import { describeNode, piecesIn, type A11yNode, type Piece } from '@shotbox/a11y/internal';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import { showSelected } from '../observe/selection.js';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { followFor } from '../tree/find-node.js';
import { accessibilityOf } from '../tree/read.js';
import { keysFor } from './field-text.js';
import { pressKeys } from './keyboard.js';
import type { Match } from './text-match.js';

const across = (text: string, key: string): string[] => Array.from(new Intl.Segmenter().segment(text), () => key);

/** `paragraph` is where the match begins, and its shape is being edited. */
export async function selectOnSlide(
  screen: Screen,
  { node, document, span }: Match,
  paragraph: A11yNode,
  deadline: Deadline,
): Promise<void> {
  const a11y = accessibilityOf(screen);
  const [{ start, index }] = piecesIn(document, span) as [Piece];
  const wanted = document.text.slice(span.start, span.end);
  const keys = [...across(document.text.slice(start - index, span.start), 'Right'), ...across(wanted, 'shift+Right')];
  deadline.markSent();
  deadline.extend(keys.length * screen.timing.perArrowMs + screen.timing.effectMs);
  await a11y.grabFocus(paragraph, deadline);
  await pressKeys(screen, keys, await keysFor(screen, node), deadline);
  await settle(screen, 'betweenSteps', deadline);
  const last = document.pieces.findLast((piece) => piece.start <= span.end)!;
  const hasArrived = async (): Promise<boolean> => {
    const { pieces } = await a11y.texts.read(node, { marks: 'too' }, deadline);
    const now = pieces[document.pieces.indexOf(last)]?.block;
    return now?.text === last.block.text && now?.caret === last.index + span.end - last.start;
  };
  if (!(await followFor(screen, node, screen.timing.effectMs, deadline, hasArrived)).met)
    throw new ShotboxError('check-failed', `${describeNode(node)} did not select ${showSelected(wanted)}`);
}

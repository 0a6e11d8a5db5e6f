import { anyOf, findTool, Progress, until, type Changes, type Pattern } from '@shotbox/core/internal';
import { findText, tesseract } from '@shotbox/detect/internal';
import { detectIn } from '../drawn/detection.js';
import type { Screen } from '../screen.js';
import { untoldAnnouncements, treeOf, treeChanges } from './senses.js';
import { treeless } from './sight.js';

/** Each look reads every tree, which an animation must not cause sixty times a second. */
function paced(changes: Changes, everyMs: number): Changes {
  return {
    subscribe(listener) {
      let timer: NodeJS.Timeout | undefined;
      const end = changes.subscribe(() => (timer ??= setTimeout(() => ((timer = undefined), listener()), everyMs)));
      return () => (clearTimeout(timer), end());
    },
  };
}

async function isShown(screen: Screen, pattern: Pattern, progress: Progress): Promise<boolean> {
  const { terminal } = screen.display;
  if (terminal) return pattern.search(await terminal.searchableTexts(), String).length > 0;
  const [windows, tree] = await Promise.all([screen.display.windows.list(), treeOf(screen, progress)]);
  const texts = [
    ...windows.map(({ title }) => title),
    ...tree.nodes.flatMap((node) => [node.name, node.text ?? '']),
    ...untoldAnnouncements(screen).map((said) => said.text),
  ];
  if (pattern.search(texts, String).length > 0) return true;
  if (!findTool(tesseract)) return false;
  for (const window of treeless({ windows, tree })) {
    const detection = await detectIn(screen, window, progress).catch(() => progress.signal.throwIfAborted());
    if (detection && findText(detection.phrases, pattern).length > 0) return true;
  }
  return false;
}

/**
 * Waits for text wherever it may show: a title, a node, a terminal, the pixels of a window with no tree, or an
 * announcement that an agent has not been told of.
 */
export async function awaitText(screen: Screen, pattern: Pattern, progress: Progress): Promise<void> {
  const { damage, windows } = screen.display;
  const notYet = `${pattern.toString()} did not appear`;
  progress.note(notYet);
  using looking = new Progress({ signal: progress.signal });
  await until(progress, paced(anyOf(damage, windows.changes, treeChanges(screen)), 40), async () =>
    (await isShown(screen, pattern, looking)) ? { found: true } : { notYet },
  );
}

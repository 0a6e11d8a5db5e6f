import { anyOf, Deadline, findTool, until, type Changes, type Pattern } from '@shotbox/core/internal';
import { tesseract } from '@shotbox/detect/internal';
import { treeless } from '../observe/screen-state.js';
import type { Screen } from '../screen.js';
import { treeChanges, treeOf, untoldAnnouncements } from '../tree/senses.js';
import { PixelSearch } from './pixel-search.js';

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

async function isShown(screen: Screen, pattern: Pattern, pixels: PixelSearch, deadline: Deadline): Promise<boolean> {
  if (pixels.found) return true;
  const { terminal } = screen.display;
  if (terminal) return pattern.search(await terminal.searchableTexts(), String).length > 0;
  const [windows, tree] = await Promise.all([screen.display.windows.list(), treeOf(screen, deadline)]);
  const texts = [
    ...windows.map(({ title }) => title),
    ...tree.nodes.flatMap((node) => [node.name, node.text ?? '']),
    ...untoldAnnouncements(screen).map((said) => said.text),
  ];
  if (pattern.search(texts, String).length > 0) return true;
  if (!findTool(tesseract)) return false;
  await pixels.read(treeless({ windows, tree }));
  return pixels.found;
}

/**
 * Waits for text wherever it may show: a title, a node, a terminal, the pixels of a window with no tree, or an
 * announcement that an agent has not been told of.
 */
export async function awaitText(screen: Screen, pattern: Pattern, deadline: Deadline): Promise<void> {
  const { damage, windows } = screen.display;
  const notYet = `${pattern.toString()} did not appear`;
  deadline.note(notYet);
  using looking = new Deadline({ signal: deadline.signal });
  using pixels = new PixelSearch(screen, pattern, deadline);
  const changes = anyOf(paced(anyOf(damage, windows.changes, treeChanges(screen)), 40), pixels.changes);
  await until(deadline, changes, async () =>
    (await isShown(screen, pattern, pixels, looking)) ? { found: true } : { notYet },
  );
}

// Some controls draw their own label, and their toolkit has no node for it. It is read once, and is their name from then on.
import { drawnNameOf, type A11yNode } from '@shotbox/a11y/internal';
import { Deadline, findTool, liesWithin, relativeTo, type Bitmap, type Frame } from '@shotbox/core/internal';
import { loosely, tesseract, type Phrase } from '@shotbox/detect/internal';
import { createBitmap, crop, samePixels } from '@shotbox/pixels/internal';
import type { Screen } from '../screen.js';
import { phrasesOnEach } from './faces.js';

interface Attempt {
  name?: string;
  pixels: Bitmap;
  count: number;
}

/** A control may be in the tree before it is drawn. One that shows no name after this many looks has none. */
const maxAttempts = 3;
const minContrast = 24;

/** Black on white, whatever it is drawn on: a bar that shows a value may end in the middle of a word. */
function inkOf(face: Bitmap): Bitmap {
  const { width, height, data } = face;
  const contrasts = Array.from({ length: width * height }, (_, at) =>
    Math.abs(data[4 * at + 1]! - data[4 * (at % width) + 1]!),
  );
  const most = contrasts.reduce((a, b) => Math.max(a, b), 4 * minContrast);
  const ink = createBitmap(face, [255, 255, 255]);
  for (const [at, contrast] of contrasts.entries())
    if (contrast >= minContrast) ink.data.fill(255 - Math.round((255 * contrast) / most), 4 * at, 4 * at + 3);
  return ink;
}

/** The label comes first, and a combo box's choice after it. */
function nameIn(node: A11yNode, phrases: readonly Phrase[]): string | undefined {
  const texts = phrases.toSorted((a, b) => a.x - b.x).map(({ text }) => text);
  if (node.role === 'menu item') return texts.join(' ') || undefined;
  if (node.role === 'check box') return /\p{L}{2}/u.test(texts.join('')) ? texts.join(' ') : undefined;
  const isChoice =
    node.role === 'combo box' && (texts.length < 2 || loosely(node.text ?? '').includes(loosely(texts[0]!)));
  // Its tooltip may say the same, and is never misread.
  if (node.description && loosely(node.description) === loosely(texts[0] ?? '')) return node.description;
  return !isChoice && /\p{L}{2}|^\p{Lu}$/u.test(texts[0] ?? '') ? texts[0] : undefined;
}

export class DrawnNames {
  readonly #screen: Screen;
  /** By id. */
  readonly #attempts = new Map<string, Attempt>();
  readonly #options = new Set<string>();
  /** So that a tree which has not changed stays the same array. */
  #named = new WeakMap<readonly A11yNode[], A11yNode[]>();
  #reading: Promise<unknown> = Promise.resolve();

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  async apply(nodes: A11yNode[], deadline: Deadline): Promise<A11yNode[]> {
    const nameless = nodes.filter((node) => drawnNameOf(node, nodes));
    // A list may have other options when it next opens.
    if (!nameless.some(({ inPopup }) => inPopup)) this.#forgetOptions();
    if (nameless.length === 0 || !findTool(tesseract)) return nodes;
    // It goes on when its caller's time is up, for the next look to use.
    this.#reading = this.#reading.then(() => this.#read(nameless, nodes)).catch(() => {});
    await deadline.race(this.#reading);
    const named = this.#named.get(nodes) ?? [...nodes];
    for (const node of this.#named.has(nodes) ? [] : nameless) {
      const name = this.#attempts.get(node.id)?.name;
      if (name) named[node.index] = { ...node, name, ownName: node.ownName ?? node.name, labelId: undefined };
    }
    this.#named.set(nodes, named);
    return named;
  }

  #forgetOptions(): void {
    for (const id of this.#options) this.#attempts.delete(id);
    this.#options.clear();
  }

  async #read(nameless: readonly A11yNode[], nodes: readonly A11yNode[]): Promise<void> {
    const { display, timing } = this.#screen;
    const frames = new Map<number | undefined, Frame>();
    const due: { node: A11yNode; pixels: Bitmap }[] = [];
    for (const node of nameless) {
      const [last, box] = [this.#attempts.get(node.id), drawnNameOf(node, nodes)!];
      if (
        last?.name ||
        (last?.count ?? 0) >= maxAttempts ||
        !node.visibleBounds ||
        !liesWithin(box, node.visibleBounds)
      )
        continue;
      const windowId = node.inPopup ? undefined : node.windowId;
      const frame =
        frames.get(windowId) ?? (await (windowId === undefined ? display.capture() : display.captureWindow(windowId)));
      frames.set(windowId, frame);
      const pixels = liesWithin(box, frame.bounds) && inkOf(crop(frame.bitmap, relativeTo(box, frame.bounds)));
      if (pixels && !(last && samePixels(last.pixels, pixels))) due.push({ node, pixels });
    }
    if (due.length === 0) return;

    using endless = new Deadline();
    using reading = endless.child(timing.enterMs);
    const faces = due.map(({ pixels }) => pixels);
    const read = await phrasesOnEach(this.#screen, faces, reading);
    for (const [at, { node, pixels }] of due.entries()) {
      const name = nameIn(node, read[at]!);
      this.#attempts.set(node.id, { name, pixels, count: (this.#attempts.get(node.id)?.count ?? 0) + 1 });
      if (node.inPopup) this.#options.add(node.id);
    }
    this.#named = new WeakMap();
  }
}

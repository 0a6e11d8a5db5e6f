import { formatRect, quote, ShotboxError, type Rect } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';
import type { Role } from '../model/roles.js';

/** What a window, or a part of one, showed when it was read from pixels. */
export interface DrawnView {
  /** Another once most of what it shows has changed. */
  id: number;
  areaId: string;
  title?: string;
  /** The words that it had only once. */
  landmarks: readonly { text: string; bounds: Rect }[];
}

/** Words or a box that were found in pixels, where a tree has no nodes. */
export interface DrawnThing {
  /** Empty for a box with no words in it. */
  text: string;
  bounds: Rect;
  windowId?: number;
  view?: DrawnView;
  /** The words in its row, when it looks like others in the view. */
  anchor?: string;
}

export type RefTarget =
  { kind: 'node'; id: string; role: Role; name: string; windowId?: number } | ({ kind: 'drawn' } & DrawnThing);

/** Lists reuse these for other rows as they scroll or sort, so under a new name one is a new thing. */
const recycledRoles: ReadonlySet<Role> = new Set(['list item', 'table cell', 'table row', 'tree item']);

/** Four trees of the largest size. Past it, the refs that were shown longest ago go stale. */
const maxRefs = 200_000;
/** The least number of refs that are kept for things which are gone or hidden. */
const minAbsentRefs = 2000;

const lookAgain = ['look again: a new snapshot has the refs of what is there now'];

/** Whether a name that someone typed is a ref, such as `@e7`. */
export function isRef(text: string): boolean {
  return /^@e\d+$/.test(text);
}

export function nodeTarget({ id, role, name, windowId }: A11yNode): RefTarget {
  return { kind: 'node', id, role, name, windowId };
}

/** Equal for two targets that are the same thing. */
export function identityOf(target: RefTarget): string {
  if (target.kind === 'drawn')
    return `drawn ${target.windowId} ${target.view?.id} ${target.anchor} ${formatRect(target.bounds)} ${target.text}`;
  return recycledRoles.has(target.role) ? `node ${target.id} ${target.name}` : `node ${target.id}`;
}

/** The error for a ref whose thing is no longer there. */
export function staleRef(ref: string, target?: RefTarget): ShotboxError {
  const details = lookAgain;
  if (!target) return new ShotboxError('stale-ref', `${ref} is not a ref from this session's snapshots`, { details });
  const [role, name] = target.kind === 'node' ? [target.role, target.name] : ['drawn', target.text];
  return new ShotboxError('stale-ref', `${ref} is stale: ${role} ${quote(name)} is gone`, { details });
}

/** One session's refs. A thing keeps its ref for as long as it lives, and no ref is ever given to another. */
export class RefTable {
  readonly #refs = new Map<string, string>();
  readonly #targets = new Map<string, RefTarget>();
  #issued = 0;
  #absentRoom = minAbsentRefs;

  /** @internal */
  refFor(target: RefTarget): string {
    const identity = identityOf(target);
    const ref = this.#refs.get(identity) ?? `@e${++this.#issued}`;
    this.#refs.set(identity, ref);
    this.#targets.delete(ref);
    this.#targets.set(ref, target);
    if (this.#targets.size > maxRefs) this.#forgetOldest();
    return ref;
  }

  /**
   * @internal Gets every node that shows. Of the refs to anything else, it keeps the latest, with room for four of the
   * largest tree, so that a program which makes nodes for ever does not fill the memory.
   */
  keepFor(nodes: readonly A11yNode[]): void {
    this.#absentRoom = Math.max(this.#absentRoom, 4 * nodes.length);
    if (this.#targets.size <= 2 * this.#absentRoom) return;
    const shown = new Set(nodes.map((node) => identityOf(nodeTarget(node))));
    const absent = [...this.#targets].filter(([, target]) => !shown.has(identityOf(target)));
    for (const [ref, target] of absent.slice(0, -this.#absentRoom)) this.#forget(ref, target);
  }

  /** @internal Answers as `refFor` would, and gives nothing out: for measuring text that may not be shown. */
  rehearsal(): (target: RefTarget) => string {
    const promised = new Map<string, string>();
    return (target) => {
      const identity = identityOf(target);
      const ref = this.#refs.get(identity) ?? promised.get(identity);
      if (ref) return ref;
      promised.set(identity, `@e${this.#issued + promised.size + 1}`);
      return promised.get(identity)!;
    };
  }

  /** @internal What a ref stood for when it was last shown. One that was never given out is a `stale-ref` error. */
  targetOf(ref: string): RefTarget {
    const target = this.#targets.get(ref);
    if (target) return target;
    const number = Number(ref.slice(2));
    if (!(number >= 1 && number <= this.#issued)) throw staleRef(ref);
    throw new ShotboxError('stale-ref', `${ref} is stale: what it stood for was last shown long ago`, {
      details: lookAgain,
    });
  }

  /** @internal The ref's node in a fresh tree. If it is not there, that is a `stale-ref` error. */
  nodeOf(ref: string, nodes: readonly A11yNode[]): A11yNode {
    const target = this.targetOf(ref);
    if (target.kind === 'drawn') {
      throw new ShotboxError('bad-input', `${ref} was read from pixels, and has no node in the accessible tree`);
    }
    const node = nodes.find(({ id }) => id === target.id);
    if (!node || identityOf(nodeTarget(node)) !== identityOf(target)) throw staleRef(ref, target);
    return node;
  }

  #forgetOldest(): void {
    for (const [ref, target] of this.#targets) {
      if (this.#targets.size <= maxRefs / 2) return;
      this.#forget(ref, target);
    }
  }

  #forget(ref: string, target: RefTarget): void {
    this.#targets.delete(ref);
    this.#refs.delete(identityOf(target));
  }
}

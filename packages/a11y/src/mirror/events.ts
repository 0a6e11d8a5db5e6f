// What a program's events have said since its tree was last brought up to date.
import type { Incoming } from '../bus/decode.js';

/** What an event puts in doubt, as bits. */
export const told = {
  node: 1,
  children: 2,
  /** All that is in it, as when a table is sorted. */
  contents: 4,
  selection: 8,
  shown: 16,
  focus: 32,
  // Reading a tree sets off the rest, since a program makes and drops objects as they are asked for.
  role: 64,
  made: 128,
  dropped: 256,
} as const;

/** Past this, it is cheaper to read everything than to keep count. */
const maxNodesTold = 20_000;

const byMember: Record<string, number> = {
  ChildrenChanged: told.children,
  SelectionChanged: told.selection,
  ActiveDescendantChanged: told.selection,
  VisibleDataChanged: told.children | told.contents,
  ModelChanged: told.children | told.contents,
  RowInserted: told.children,
  RowDeleted: told.children,
  RowReordered: told.children | told.contents,
  ColumnInserted: told.children | told.contents,
  ColumnDeleted: told.children | told.contents,
  ColumnReordered: told.children | told.contents,
};

/** Bits of `told`. */
export function meaningOf(signal: Incoming): number {
  const { member } = signal;
  if (member !== 'StateChanged' && member !== 'PropertyChange') return told.node | (byMember[member] ?? 0);
  const [detail, on] = signal.body();
  if (detail === 'accessible-parent' || detail === 'widget') return 0;
  if (detail === 'accessible-role') return told.role;
  if (detail === 'defunct') return on ? told.dropped : told.made;
  if (detail === 'focused') return told.node | told.focus;
  return told.node | (on && (detail === 'showing' || detail === 'visible') ? told.shown : 0);
}

export class Events {
  /** Bits of `told`, by the id of the object that was named. */
  readonly byNode = new Map<string, number>();
  /** The place among a table's children of the cell that its cursor has gone to, by the table's id. */
  readonly cursors = new Map<string, number>();
  /** The bits of them all. */
  any = 0;
  overflowed = false;

  add(signal: Incoming, meaning: number): void {
    const id = signal.sender + signal.path;
    this.any |= meaning;
    this.overflowed ||= this.byNode.size >= maxNodesTold;
    if (this.overflowed) return;
    this.byNode.set(id, (this.byNode.get(id) ?? 0) | meaning);
    const place = signal.member === 'ActiveDescendantChanged' ? signal.body()[1] : undefined;
    if (typeof place === 'number' && place >= 0) this.cursors.set(id, place);
  }
}

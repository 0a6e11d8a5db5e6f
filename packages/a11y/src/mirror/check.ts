// The checking mode: each look at the kept tree is held against a whole read.
import { appendFileSync } from 'node:fs';
import { ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { A11yNode, A11yTree } from '../model/node.js';
import { describeNode } from '../tree/format.js';

export interface Readers {
  kept(): Promise<A11yTree>;
  whole(): Promise<A11yTree>;
  /** Differs after any event, and after any look that found pixels changed. */
  news(): string;
}

/** Pauses in which a change that is on its way is told or drawn. No two are alike, so that no blinking keeps step. */
const pausesMs = [20, 70, 150, 310];
const maxListed = 10;

function factsOf({ index: _index, end: _end, parent: _parent, ...facts }: A11yNode): Record<string, unknown> {
  return facts;
}

/**
 * A line for each node in which two trees differ, by what is kept of it. So it is the same difference while a node that
 * is kept as it was goes on changing.
 */
function differences(kept: A11yTree, whole: A11yTree): Map<string, string> {
  const lines = new Map<string, string>();
  if (kept.unread.length + whole.unread.length > 0 || kept.truncated || whole.truncated) return lines;
  const truths = new Map(whole.nodes.map((node) => [node.id, node]));
  for (const node of kept.nodes) {
    const truth = truths.get(node.id);
    truths.delete(node.id);
    const [said, real] = [factsOf(node), truth && factsOf(truth)];
    const claim = JSON.stringify(said);
    if (claim === JSON.stringify(real)) continue;
    const wrong = Object.keys(real ?? {})
      .map((key) => [key, JSON.stringify(said[key]), JSON.stringify(real![key])])
      .filter(([, a, b]) => a !== b)
      .map(([key, a, b]) => `${key} is kept as ${a}, and is ${b}`);
    lines.set(
      claim,
      `${describeNode(node)} (${node.id})${real ? `: ${wrong.join('; ')}` : ' is kept, and is not there'}`,
    );
  }
  for (const node of truths.values()) lines.set(node.id, `${describeNode(node)} (${node.id}) is not kept`);
  return lines;
}

/**
 * The kept tree, if it is true. Two reads of a live program can differ with no fault, so a difference counts when it
 * stays, or when it goes with no event and no pixel to explain why it came late. `log` is a file that gets each too.
 */
export async function checkedRead(readers: Readers, log: string | undefined, deadline: Deadline): Promise<A11yTree> {
  const newsAtFirst = readers.news();
  const truth = await readers.whole();
  if (truth.unread.length > 0) return truth;
  let tree = await readers.kept();
  let wrong = [...differences(tree, truth)];
  for (const pauseMs of pausesMs) {
    if (wrong.length === 0) return tree;
    const [news, before] = [readers.news(), wrong];
    await deadline.sleep(pauseMs);
    const again = await readers.whole();
    const standing = differences(tree, again);
    tree = await readers.kept();
    const still = differences(tree, again);
    const isUnexplained = news === newsAtFirst && news === readers.news();
    wrong = before.filter(([claim]) => standing.has(claim) && (isUnexplained || still.has(claim)));
    if (isUnexplained && wrong.some(([claim]) => !still.has(claim))) break;
  }
  if (wrong.length === 0) return tree;
  const details = wrong.slice(0, maxListed).map(([, line]) => line.slice(0, 500));
  const error = new ShotboxError('internal', `the kept tree differs from a whole read in ${wrong.length} nodes`, {
    details,
  });
  if (log) appendFileSync(log, `${error.message}\n`);
  throw error;
}

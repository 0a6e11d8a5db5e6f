import { Pattern } from '@shotbox/core/internal';
import type { A11yNode } from '../model/node.js';

export type Rule =
  | 'unnamed-control'
  | 'unnamed-image'
  | 'unnamed-focusable'
  | 'text-contrast'
  | 'image-contrast'
  | 'edge-contrast'
  | 'focus-trap'
  | 'focus-endless'
  | 'focus-invisible';

/** A node that failed a check, or that a check could not measure. */
export interface Finding extends A11yNode {
  rule: Rule;
  /** What is wrong, or why it could not be measured. */
  problem: string;
}

/** A check has passed only when both lists are empty. */
export interface Verdict {
  problems: Finding[];
  unmeasured: Finding[];
}

export function findingLine({ path, problem }: Pick<Finding, 'path' | 'problem'>): string {
  return `${path}: ${problem}`;
}

/** Leaves out the findings in whose line one of the patterns is found. */
export function withoutIgnored<T extends Finding>(findings: readonly T[], ignore: readonly string[] = []): T[] {
  const ignored = new Set(ignore.flatMap((source) => new Pattern(source).search(findings, findingLine)));
  return findings.filter((finding) => !ignored.has(finding));
}

import type { Frame, Rect } from '@shotbox/core/internal';
import type { Measurement } from '../checks/contrast.js';
import type { Finding, Rule, Verdict } from '../checks/finding.js';
import type { A11yNode } from '../model/node.js';
import { advice, type Advice, type Check } from './advice.js';

/** What the checks found in one window. */
export interface AuditedWindow extends Verdict {
  title: string;
  /** Taken before the Tab walk, at the same moment as `nodes`. */
  picture?: Frame;
  nodes: readonly A11yNode[];
  stops: readonly A11yNode[];
}

export interface ReportedNode {
  /** From 1, as on the screenshot. */
  number: number;
  /** Its place in the report's `windows`. */
  window: number;
  path: string;
  role: string;
  name: string;
  /** On the screen, when the screenshot was taken. Missing for what was out of view. */
  bounds?: Rect;
}

export interface ReportedFinding extends ReportedNode, Advice {
  rule: Rule;
  problem: string;
  contrast?: { ratio: number; least: number; foreground: string; background: string };
}

/** What `report.json` holds. */
export interface AuditReport {
  /** True only when nothing was found and nothing went unmeasured or unread. */
  passed: boolean;
  checks: Check[];
  windows: { title: string; bounds?: Rect }[];
  findings: ReportedFinding[];
  unmeasured: ReportedFinding[];
  /** Programs that could not be read, and the like: a line each. */
  incomplete: string[];
  tabOrder: ReportedNode[];
}

function reported(node: A11yNode, number: number, window: number, nodes: readonly A11yNode[]): ReportedNode {
  const { path, role, name } = node;
  return { number, window, path, role, name, bounds: nodes.find(({ id }) => id === node.id)?.visibleBounds };
}

function contrastOf(finding: Finding | Measurement): ReportedFinding['contrast'] {
  if (!('ratio' in finding)) return undefined;
  const { ratio, least, foreground, background } = finding;
  return { ratio: Number(ratio.toFixed(3)), least, foreground, background };
}

export function auditReport(windows: readonly AuditedWindow[], checks: Check[], incomplete: string[]): AuditReport {
  const listed = (list: keyof Verdict): ReportedFinding[] =>
    windows
      .flatMap((audited, window) => audited[list].map((finding) => ({ finding, window, nodes: audited.nodes })))
      .map(({ finding, window, nodes }, at) => ({
        ...reported(finding, at + 1, window, nodes),
        rule: finding.rule,
        problem: finding.problem,
        ...advice[finding.rule],
        contrast: contrastOf(finding),
      }));
  const [findings, unmeasured] = [listed('problems'), listed('unmeasured')];
  return {
    passed: findings.length + unmeasured.length + incomplete.length === 0,
    checks,
    windows: windows.map(({ title, picture }) => ({ title, bounds: picture?.bounds })),
    findings,
    unmeasured,
    incomplete,
    tabOrder: windows.flatMap(({ stops, nodes }, window) =>
      stops.map((stop, at) => reported(stop, at + 1, window, nodes)),
    ),
  };
}

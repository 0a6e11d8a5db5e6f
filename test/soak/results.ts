// The results file: a line of JSON for each trial, written as it ends, so that several runs can be added up.
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';

export interface Result {
  part: string;
  row: string;
  ms: number;
  /** The machine's load average over the last minute. */
  load: number;
  figure?: string;
  failure?: string;
}

export function readResults(file: string): Result[] {
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  return lines.filter(Boolean).map((line) => JSON.parse(line) as Result);
}

export function addResult(file: string, result: Result): void {
  mkdirSync(dirname(file), { recursive: true });
  appendFileSync(file, `${JSON.stringify(result)}\n`);
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

export function failuresIn(results: readonly Result[]): number {
  return results.filter(({ failure }) => failure !== undefined).length;
}

export function figuresIn(results: readonly Result[]): string[] {
  return [...new Set(results.flatMap(({ figure }) => figure ?? []))];
}

export function byRow(results: readonly Result[]): Result[][] {
  const rows = new Map<string, Result[]>();
  for (const result of results) rows.set(result.row, [...(rows.get(result.row) ?? []), result]);
  return [...rows.values()];
}

function withCount(figure: string, row: readonly Result[]): string {
  return row.length > 1 ? `${figure} (${row.filter((result) => result.figure === figure).length})` : figure;
}

export function table(results: readonly Result[]): string {
  const rows = byRow(results).map((row) => {
    const loads = row.map(({ load }) => load);
    return [
      row[0]!.row,
      row.length,
      failuresIn(row),
      `${(median(row.map(({ ms }) => ms)) / 1000).toFixed(1)} s`,
      `${Math.min(...loads).toFixed(1)} to ${Math.max(...loads).toFixed(1)}`,
      figuresIn(row)
        .map((figure) => withCount(figure, row))
        .join('; '),
    ];
  });
  const heading = ['Trial', 'Runs', 'Failures', 'Median', 'Load', 'Figures'];
  return [heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

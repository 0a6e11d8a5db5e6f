import { formatDuration, formatSize, printable, type Size } from '@shotbox/core/internal';

export function describeVideo({
  path,
  width,
  height,
  durationMs,
}: { path: string; durationMs?: number } & Partial<Size>): string {
  if (!width || !height || !durationMs) return printable(path);
  return `${printable(path)}: ${formatSize({ width, height })}, ${formatDuration(durationMs)}`;
}

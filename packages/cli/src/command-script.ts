import { builtPath } from '@shotbox/core/internal';

/** This command's own script, which a session puts on its programs' PATH. */
export function commandScript(): string {
  return builtPath(import.meta.url, 'shotbox.cjs');
}

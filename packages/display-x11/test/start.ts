import type { Stage, StartDisplay } from '../../../test/support/contract/stage.js';
import { startX11 } from '../src/index.js';

export const withManager: StartDisplay = (seal, size, deadline) => startX11(seal, { size }, deadline);
export const withoutManager: StartDisplay = (seal, size, deadline) => startX11(seal, { size, wm: false }, deadline);

/** Runs an X client of the system's own to its end. */
export async function run({ seal }: Stage, argv: string[]) {
  const program = await seal.spawn(argv);
  return { ...(await program.exited), output: program.output() };
}

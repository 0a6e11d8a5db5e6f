import { spawn } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { times } from './part.js';

/** It ends with its parent, however that ends. */
const busyLoop = 'for (const parent = process.ppid; process.ppid === parent; );';

/** Keeps every core busy until it is disposed of. */
export function busyCores(): Disposable {
  const loops = times(availableParallelism(), () => spawn(process.execPath, ['-e', busyLoop], { stdio: 'ignore' }));
  return { [Symbol.dispose]: () => loops.forEach((loop) => loop.kill()) };
}

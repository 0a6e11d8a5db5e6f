import { execFileSync } from 'node:child_process';

/** Tests import sources, but hosts, keepers and commands are processes that run from `dist`. */
export default function buildFirst() {
  execFileSync('scripts/build', { stdio: 'inherit' });
}

import { ShotboxError } from '@shotbox/core/internal';
import type { Policy } from './policy.js';

/** What `launch` is to start, or a refusal that says what may be. */
export function commandFor(
  policy: Policy,
  { program, args, command }: { program?: string; args?: string[]; command?: string },
) {
  if (command !== undefined && !policy.allowAny) {
    throw new ShotboxError(
      'forbidden',
      `this server runs no shell commands: give program, one of ${policy.programs.summary()}`,
    );
  }
  if (command !== undefined) {
    if (program !== undefined || args !== undefined)
      throw new ShotboxError('bad-input', 'give either command, or program and args');
    return { name: 'the command', command: ['sh', '-c', command] };
  }
  if (program === undefined) {
    throw new ShotboxError(
      'bad-input',
      `launch needs ${policy.allowAny ? 'command, or ' : ''}program: one of ${policy.programs.summary()}`,
    );
  }
  const { argv, env } = policy.programs.command(program, args);
  return { name: program, command: argv, env };
}

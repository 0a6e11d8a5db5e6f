import { inputOf, warn, type Field, type Input, type Outcome } from '@shotbox/command-line/internal';
import { ShotboxError } from '@shotbox/core/internal';
import { loadShootVte } from '@shotbox/host/runners';
import { hostRole } from '@shotbox/session/internal';
import { loadVtePlan, loadVteWindow, type WindowOptions } from '@shotbox/term/internal';
import { commandScript } from '../command-script.js';
import { outcomeOfShot } from './own-host.js';

export async function runTerm(
  input: Input,
  fields: Record<'windowFields' | 'shootFields' | 'sessionFields', Field[]>,
): Promise<Outcome> {
  const options: WindowOptions = { ...inputOf(fields.windowFields, input), command: input.command as string[] };
  const out = input.shoot as string | undefined;
  const stray = [...fields.shootFields, ...fields.sessionFields].find(({ key }) => key in input);
  if (stray && out === undefined) throw new ShotboxError('bad-input', `--${stray.flag} goes with --shoot`);
  if (out === undefined) {
    const plan = await (await loadVtePlan()).planWindow(options);
    await (await loadVteWindow()).showWindow(plan, warn);
    return {};
  }
  const { shootVte } = await loadShootVte();
  const shot = { ...inputOf(fields.shootFields, input), out };
  return outcomeOfShot(await shootVte(options, shot, inputOf(fields.sessionFields, input), hostRole(commandScript())));
}

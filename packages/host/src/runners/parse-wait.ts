import { parseWord, type Input } from '@shotbox/command-line/internal';
import { quote, ShotboxError } from '@shotbox/core/internal';
import { readManifest } from '@shotbox/protocol/internal';

/** The call that `--wait KIND:ARG` stands for. One that can watch a single window watches `window`. */
export function parseWait(
  text: string,
  window: string | number | undefined,
): { name: string; input: Input; needsPid: boolean } {
  const [, kind = '', argument] = /^([^:]*)(?::(.*))?$/s.exec(text) ?? [];
  const waits = readManifest().operations.filter(({ name }) => name.startsWith('wait '));
  const spec = waits.find(({ name }) => name === `wait ${kind}`);
  if (!spec) {
    const kinds = waits.map(({ name }) => name.slice('wait '.length)).join(', ');
    throw new ShotboxError('bad-input', `--wait takes one of ${kinds}, not ${quote(kind)}`);
  }
  const field = spec.fields.find(({ flag }) => !flag);
  const input: Input = spec.fields.some(({ flag }) => flag === 'window') ? { window } : {};
  // The one program's pid cannot be known beforehand, so `exit` takes none.
  const needsPid = field?.key === 'pid';
  if (argument && (!field || needsPid)) throw new ShotboxError('bad-input', `--wait ${kind} takes nothing after it`);
  if (!argument && field?.required && !needsPid)
    throw new ShotboxError('bad-input', `--wait ${kind} needs its argument: ${kind}:ARG`);
  if (argument && field) input[field.key] = parseWord({ ...field, flag: `wait ${kind}` }, argument);
  return { name: spec.name, input, needsPid };
}

import { inputOf, printOutcome, warn, type Command } from '@shotbox/command-line/internal';
import { counted, decodeText } from '@shotbox/core/internal';
import { loadPlay, localFiles, type Manifest } from '@shotbox/session/internal';
import { commandScript } from '../command-script.js';

const maxScriptBytes = 64 * 1024 * 1024;

/** `others` need no session, and may be in a script too. */
export function playCommand({ sessionFields }: Manifest, others: readonly Command[]): Command {
  return {
    name: 'play',
    topic: 'Traces',
    summary: 'Run a script of commands, one a line, in one process.',
    description: 'Outside a session it starts one. It stops at the first command that fails, and names its line.',
    examples: ['shotbox play save.play', 'shotbox play save.play --wayland --trace out/trace'],
    fields: [
      { key: 'file', kind: 'string', required: true, description: 'The script; - is standard input.' },
      {
        key: 'failed',
        flag: 'failed',
        kind: 'string',
        placeholder: 'FILE',
        description: 'If a command gives up, leave a picture of the screen here.',
      },
      ...sessionFields,
    ],
    async run(input) {
      const name = input.file as string;
      const text = decodeText(await localFiles.read(name, maxScriptBytes), name);
      const session = {
        name: input.session as string | undefined,
        options: inputOf(sessionFields, input),
        commandScript: commandScript(),
      };
      const results: unknown[] = [];
      const report: typeof printOutcome = (outcome, json) =>
        void (input.json ? results.push(outcome.data) : printOutcome(outcome, json));
      const { steps, kept } = await (
        await loadPlay()
      ).play(text, session, { name, others, failed: input.failed as string | undefined, report });
      if (kept) warn(`kept ${kept}`);
      return { data: { steps, results }, text: `Ran ${counted(steps, 'command')}.`, print: 'at-terminal' };
    },
  };
}

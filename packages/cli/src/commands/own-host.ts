import { inputOf, warn, type Command, type Interrupted, type Outcome } from '@shotbox/command-line/internal';
import { formatSize } from '@shotbox/core/internal';
import type { GivenShootOptions, Shot } from '@shotbox/host/internal';
import { loadOwnHost } from '@shotbox/host/runners';
import { hostRole, type Manifest } from '@shotbox/session/internal';
import { commandScript } from '../command-script.js';

/** As a shell has them; 125 is trouble of shotbox's own. */
const runTrouble: Record<string, number> = { 'missing-program': 127, 'not-executable': 126 };

export function outcomeOfShot(shot: Shot | Interrupted): Outcome {
  if ('interrupted' in shot) return { status: shot.interrupted };
  shot.remarks.forEach(warn);
  return { data: shot, text: `${shot.path}: ${formatSize(shot)}`, print: 'at-terminal' };
}

export function ownHostCommands({ sessionFields, shootFields }: Manifest): Command[] {
  const shoot: Command = {
    name: 'shoot',
    topic: 'Sessions',
    summary: 'Start a program in a new session, wait for it, take its picture, and stop.',
    description: 'If a wait gives up or the program dies, it says so, and leaves a picture of the screen.',
    examples: [
      'shotbox shoot blank.png --window app=mousepad -- mousepad',
      'shotbox shoot app.png --wait port:8080 --wait stable:1 --screen portrait -- ./app',
    ],
    fields: [...shootFields, ...sessionFields],
    async run(input) {
      const given = inputOf(shootFields, input) as GivenShootOptions;
      const host = await loadOwnHost();
      return outcomeOfShot(await host.shoot(given, inputOf(sessionFields, input), hostRole(commandScript())));
    },
  };

  const run: Command = {
    name: 'run',
    topic: 'Sessions',
    summary: 'Run a command in a new session, and exit as it did.',
    description:
      'It keeps your terminal and standard streams, and the other shotbox commands work inside it. 127 means that it was not found, and 125 that shotbox had trouble.',
    examples: [
      'shotbox run --a11y -- ./check-my-app.sh',
      "shotbox run -- sh -c 'xterm & shotbox capture x.png --window app=xterm --stable 0.3'",
    ],
    fields: [...shootFields.filter(({ key }) => key === 'command'), ...sessionFields],
    troubleStatus: (code) => runTrouble[code] ?? 125,
    async run(input) {
      const ended = await (
        await loadOwnHost()
      ).run(input.command as string[], inputOf(sessionFields, input), hostRole(commandScript()));
      return { status: 'interrupted' in ended ? ended.interrupted : ended.status };
    },
  };

  return [shoot, run];
}

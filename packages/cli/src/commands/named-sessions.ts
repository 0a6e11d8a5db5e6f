import { inputOf, warn, type Command } from '@shotbox/command-line/internal';
import { counted, formatSize, ShotboxError, showCommand } from '@shotbox/core/internal';
import { announceVnc, loadNamedSessions, type Manifest } from '@shotbox/session/internal';
import { commandScript } from '../command-script.js';

const stop: Command = {
  name: 'stop',
  topic: 'Sessions',
  summary: 'Stop a session and all that runs in it.',
  examples: ['shotbox stop ed', 'shotbox stop --all'],
  fields: [
    { key: 'name', kind: 'string', description: 'The name that start printed.' },
    { key: 'all', flag: 'all', kind: 'switch', description: 'Stop every session that shotbox sessions lists.' },
  ],
  async run({ name, session, all }) {
    if (all && name) throw new ShotboxError('bad-input', 'give a name or --all, not both');
    const { stopAll, stopNamed } = await loadNamedSessions();
    const stopped = all ? await stopAll() : [await stopNamed((name ?? session) as string | undefined)];
    for (const { kept, logProblems } of stopped) {
      logProblems.forEach(warn);
      if (kept) warn(`kept ${kept}`);
    }
    return { data: stopped };
  },
};

const sessions: Command = {
  name: 'sessions',
  topic: 'Sessions',
  summary: 'List the named sessions.',
  fields: [
    { key: 'clean', flag: 'clean', kind: 'switch', description: 'First remove what a power cut left of dead ones.' },
  ],
  async run({ clean }) {
    const { cleanSessions, listSessions } = await loadNamedSessions();
    for (const removed of clean ? await cleanSessions() : []) warn(`removed ${removed}`);
    const list = await listSessions();
    const lines = list.map((session) => {
      if (!('backend' in session))
        return `${session.name}\t${session.state === 'dead' ? 'dead: --clean removes it' : 'not answering: stop ends it'}`;
      const state = session.lost ? 'its display is lost' : counted(session.programs, 'program');
      return `${session.name}\t${session.backend} ${formatSize(session.screen)}\t${state}`;
    });
    return { data: list, text: lines.join('\n') };
  },
};

export function namedSessionCommands({ sessionFields, lastingFields }: Manifest): Command[] {
  const start: Command = {
    name: 'start',
    topic: 'Sessions',
    summary: 'Start a session that lasts until it is stopped, and print its name.',
    description: 'Other commands reach it with --session NAME.',
    examples: ['shotbox start --name ed --a11y', 'shotbox start --name ed --reuse --idle-timeout 10m'],
    fields: [
      ...lastingFields,
      {
        key: 'reuse',
        flag: 'reuse',
        kind: 'switch',
        description:
          'If a session of that name is running, take it, unless it lacks the back end, size, sandbox or a service asked for.',
      },
      ...sessionFields,
    ],
    async run(input) {
      const options = inputOf([...lastingFields, ...sessionFields], { name: input.session, ...input });
      const session = await (
        await loadNamedSessions()
      ).startNamed(options, { reuse: input.reuse === true, commandScript: commandScript() });
      if (session.attach) warn(`to attach: ${showCommand(session.attach)}`);
      announceVnc(session.vnc);
      return { data: session, text: session.name };
    },
  };
  return [start, stop, sessions];
}

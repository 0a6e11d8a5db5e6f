import { inputOf, type Command, type Field, type FieldKind } from '@shotbox/command-line/internal';
import type { Manifest } from '@shotbox/session/internal';

type Row = [key: string, flag: string, kind: FieldKind, placeholder: string | undefined, description: string];

const rows: Row[] = [
  ['commandLine', 'command', 'string', 'LINE', 'The program as one line, split as a shell would; or put it after --.'],
  [
    'graphical',
    'graphical',
    'switch',
    undefined,
    'Start a display and not a terminal, as --screen and --a11y also do.',
  ],
  ['width', 'width', 'number', 'N', "The terminal's columns, 120 by default; or the display's pixels."],
  ['height', 'height', 'number', 'N', "The terminal's rows, 40 by default; or the display's pixels."],
  ['delayMs', 'delay', 'duration', undefined, 'Pause after each action, beyond waiting for the program to settle.'],
  ['maxSteps', 'max-steps', 'number', 'N', 'The most answers to ask the model for. Default: 40.'],
  ['outDir', 'out-dir', 'string', 'DIR', 'Where the pictures go. Default: out.'],
  ['gif', 'gif', 'string', 'FILE', "Make a GIF of the model's pictures, or with --duration, of the footage."],
  [
    'durationMs',
    'duration',
    'duration',
    undefined,
    'Film for this long, even if the model stalls, refuses or finishes.',
  ],
  ['intervalMs', 'interval', 'duration', undefined, 'The time between frames of that footage. Default: 1s.'],
  ['baseUrl', 'base-url', 'string', 'URL', 'The endpoint. Default: $OPENAI_BASE_URL; there is no default host.'],
  ['apiKey', 'api-key', 'string', 'KEY', "Its key. Default: $OPENAI_API_KEY, which stays out of the shell's history."],
  ['model', 'model', 'string', 'NAME', 'The model. Default: $OPENAI_MODEL, or gpt-4o.'],
  [
    'appReference',
    'app-reference',
    'string',
    'NAME',
    'Sent as the X-App-Reference header, for a gateway that wants it.',
  ],
  ['answerTimeoutMs', 'timeout', 'duration', undefined, 'Give up on one answer after this long. Default: 120s.'],
];

const ownFields: Field[] = [
  { key: 'prompt', kind: 'string', description: 'The plan, in plain words. It is asked for if not given.' },
  {
    key: 'command',
    kind: 'string',
    many: true,
    description: 'The program and its arguments; a shell if there is none.',
  },
  ...rows.map(([key, flag, kind, placeholder, description]) => ({ key, flag, kind, placeholder, description })),
];

export function agentCommand({ sessionFields }: Manifest): Command {
  return {
    name: 'agent',
    topic: 'Other',
    summary: 'Have a model work a program from a plan, and take its pictures.',
    description:
      'Any OpenAI-compatible endpoint will do. With --session, a running session of that name is used and left running. It exits with 1 if the model runs out of steps.',
    examples: [
      "shotbox agent 'Open the setup screen and take a picture named setup' -- htop",
      "shotbox agent --duration 3m --interval 2 --gif tour.gif --command 'vim notes.md' 'Write a haiku, slowly'",
    ],
    fields: [...ownFields, ...sessionFields],
    async run(input) {
      const given = {
        ...inputOf(ownFields, input),
        session: input.session,
        sessionOptions: inputOf(sessionFields, input),
      };
      return (await import('./agent-run.js')).runAgentCommand(given);
    },
  };
}

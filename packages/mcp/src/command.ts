import type { Command, Field } from '@shotbox/command-line';
import { inputOf } from '@shotbox/command-line/internal';
import type { Manifest } from '@shotbox/session/internal';

const fields: Field[] = [
  {
    key: 'allow',
    flag: 'allow',
    kind: 'string',
    placeholder: 'FILE',
    description:
      'The programs that an agent may start: NAME = COMMAND on each line, with {args} where it may add arguments.',
  },
  {
    key: 'allowAny',
    flag: 'allow-any',
    kind: 'switch',
    description: 'Let it run any shell command. This forces --sandbox.',
  },
  {
    key: 'allowUrls',
    flag: 'allow-url',
    kind: 'string',
    placeholder: 'RE',
    many: true,
    description: 'Let the page tool also load URLs, origins or hosts that match this in full, besides loopback.',
  },
  {
    key: 'outDir',
    flag: 'out-dir',
    kind: 'string',
    placeholder: 'DIR',
    description: 'The one folder that tools write to. Default: $XDG_STATE_HOME/shotbox/out.',
  },
  {
    key: 'references',
    flag: 'references',
    kind: 'string',
    placeholder: 'DIR',
    description: 'A folder of pictures that the compare tool may read.',
  },
  {
    key: 'maxSessions',
    flag: 'max-sessions',
    kind: 'number',
    placeholder: 'N',
    description: 'How many sessions it may have at once. Default: 8.',
  },
];

const httpField: Field = {
  key: 'http',
  flag: 'http',
  kind: 'number',
  placeholder: 'PORT',
  description:
    'Serve Streamable HTTP on this port of 127.0.0.1; 0 picks one. The bearer token is $SHOTBOX_MCP_TOKEN, or is made and printed.',
};

/** `shotbox mcp`. The server itself loads only when it is run. */
export function mcpCommand({ sessionFields }: Manifest): Command {
  return {
    name: 'mcp',
    topic: 'Other',
    summary: 'Give an agent sealed sessions over the Model Context Protocol, on standard input and output or HTTP.',
    description: 'The session options apply to every session, and an agent cannot change those that seal it.',
    examples: ['claude mcp add shotbox -- shotbox mcp --allow ~/src/app/shotbox-programs'],
    fields: [...fields, httpField, ...sessionFields],
    async run(input) {
      const options = { ...inputOf(fields, input), session: inputOf(sessionFields, input) };
      if (input.http === undefined) await (await import('./serve.js')).serveMcp(options);
      else await (await import('./http/until-signal.js')).serveUntilSignal(Number(input.http), options);
      return {};
    },
  };
}

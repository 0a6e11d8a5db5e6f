import { homedir } from 'node:os';
import { createInterface } from 'node:readline';
import { runAgent, type AgentOptions, type AgentResult } from '@shotbox/agent';
import { Interruption, warn, type Input, type Outcome } from '@shotbox/command-line/internal';
import { printable, ShotboxError, splitWords } from '@shotbox/core/internal';

const remarks: Partial<Record<AgentResult['ended'], string>> = {
  stopped: 'the model stopped without saying that it had finished',
  'out-of-steps': 'the model had not finished when its steps ran out: --max-steps allows more',
  failed: 'the model could not be used, and the footage was taken all the same',
};

function askForPrompt(interruption: Interruption): Promise<string> {
  const lines = createInterface({
    input: process.stdin,
    output: process.stderr,
    prompt: 'What should the agent do? ',
    signal: interruption.signal,
  });
  lines.prompt();
  return new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''));
    lines.once('SIGINT', () => (interruption.interrupt('SIGINT'), lines.close()));
  }).finally(() => lines.close());
}

function commandOf({ command, commandLine }: Input): string[] | undefined {
  if (typeof commandLine !== 'string') return command as string[] | undefined;
  if (command)
    throw new ShotboxError('bad-input', 'give the program with --command or after --, and the prompt in quotes');
  try {
    return splitWords(commandLine, homedir());
  } catch (error) {
    throw new ShotboxError('bad-input', `--command: ${ShotboxError.from(error).headline}`);
  }
}

export async function runAgentCommand(input: Input): Promise<Outcome> {
  // This overwrites the command line, which a program such as htop would show, and so put in pictures and traces.
  if (input.apiKey !== undefined) process.title = 'shotbox agent';
  // Once only: the first lets the GIF be finished, and a second ends it all.
  using interruption = new Interruption({ signals: ['SIGINT', 'SIGTERM'], once: true });
  const options: AgentOptions = {
    prompt: () => askForPrompt(interruption),
    ...input,
    command: commandOf(input),
    log: warn,
  };
  const result = await interruption.during((signal) => runAgent({ ...options, signal }));
  if ('interrupted' in result) return { status: result.interrupted };
  const { ended, summary, pictures, frames, gif } = result;
  if (remarks[ended]) warn(remarks[ended]);
  const footage = frames.length > 0 ? [`${frames[0]} to ${frames.at(-1)}`] : [];
  const text = [...summary.split('\n'), ...pictures, ...footage, gif ?? ''].filter(Boolean).map(printable).join('\n');
  return { data: result, text, status: ended === 'out-of-steps' && frames.length === 0 ? 1 : 0 };
}

import { constants, homedir } from 'node:os';
import { createInterface } from 'node:readline';
import { runAgent, type AgentOptions, type AgentResult } from '@shotbox/agent';
import { warn, type Input, type Outcome } from '@shotbox/command-line/internal';
import { printable, ShotboxError, splitWords } from '@shotbox/core/internal';

const remarks: Partial<Record<AgentResult['ended'], string>> = {
  stopped: 'the model stopped without saying that it had finished',
  'out-of-steps': 'the model had not finished when its steps ran out: --max-steps allows more',
  failed: 'the model could not be used, and the footage was taken all the same',
};

function askForPrompt(interrupt: () => void, signal: AbortSignal): Promise<string> {
  const lines = createInterface({
    input: process.stdin,
    output: process.stderr,
    prompt: 'What should the agent do? ',
    signal,
  });
  lines.prompt();
  return new Promise<string>((resolve) => {
    lines.once('line', resolve).once('close', () => resolve(''));
    lines.once('SIGINT', () => (interrupt(), lines.close()));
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
  const interruption = new AbortController();
  let status: number | undefined;
  const interrupt = (signal: NodeJS.Signals): void => {
    status = 128 + constants.signals[signal];
    interruption.abort();
  };
  // Once only: the first lets the GIF be finished, and a second ends it all.
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, interrupt);
  const options: AgentOptions = {
    prompt: () => askForPrompt(() => interrupt('SIGINT'), interruption.signal),
    ...input,
    command: commandOf(input),
    signal: interruption.signal,
    log: warn,
  };
  try {
    const result = await runAgent(options);
    const { ended, summary, pictures, frames, gif } = result;
    if (remarks[ended]) warn(remarks[ended]);
    const footage = frames.length > 0 ? [`${frames[0]} to ${frames.at(-1)}`] : [];
    const text = [...summary.split('\n'), ...pictures, ...footage, gif ?? ''].filter(Boolean).map(printable).join('\n');
    return { data: result, text, status: ended === 'out-of-steps' && frames.length === 0 ? 1 : 0 };
  } catch (error) {
    if (status === undefined) throw error;
    return { status };
  }
}

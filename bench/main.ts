import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Command, InvalidArgumentError } from 'commander';
import { fact, limitRounds, type Parts, type Row } from './measure.js';

type Rows = () => AsyncIterable<Row>;

const all = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It must be a whole number above 0.');
}

const command: Command = new Command('pnpm bench')
  .argument('[NAME[:PART]...]', `by default all: ${all.join(', ')}. PART keeps the rows whose names start with it`)
  .option('--rounds <N>', 'time each side at most this often, for a rough figure', count)
  .parse();
limitRounds(command.opts<{ rounds?: number }>().rounds ?? Infinity);

async function choose(choice: string): Promise<Rows> {
  const [name = '', part = ''] = choice.split(':');
  if (!all.includes(name)) command.error(`There is no benchmark "${name}". There are: ${all.join(', ')}.`);
  const { default: rows } = (await import(`./${name}.bench.js`)) as { default: Rows | Parts };
  if (typeof rows === 'function') return part ? command.error(`${name} has no parts.`) : rows;
  const chosen = Object.entries(rows).filter(([key]) => key.startsWith(part));
  if (chosen.length === 0) command.error(`The parts of ${name} are: ${Object.keys(rows).join(', ')}.`);
  return async function* () {
    for (const [key, row] of chosen) {
      yield await row().catch((error: unknown) => {
        console.error(error);
        process.exitCode = 1;
        return fact(`${name}:${key}`, 'failed', '', false);
      });
    }
  };
}

// Sessions are measured as users get them, whatever the shell has set.
delete process.env.SHOTBOX_MIRROR;

const benchmarks = await Promise.all((command.args.length > 0 ? command.args : all).map(choose));
console.log(`${availableParallelism()} cores, ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Work | Peer | Ours | Peer | Result | Goal | Met |\n|---|---|---|---|---|---|---|');
for (const rows of benchmarks) {
  for await (const { work, peer, ours, theirs, result, goal, met } of rows()) {
    console.log(`| ${[work, peer, ours, theirs, result, goal, met ? 'yes' : '**no**'].join(' | ')} |`);
  }
}

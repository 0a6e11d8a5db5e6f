import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import type { Row } from './measure.js';

const all = readdirSync(new URL('.', import.meta.url)).flatMap((file) => /^(.+)\.bench\.ts$/.exec(file)?.[1] ?? []);
const names = process.argv.length > 2 ? process.argv.slice(2) : all;

console.log(`${availableParallelism()} cores, ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log('| Work | Peer | Ours | Peer | Result | Goal | Met |\n|---|---|---|---|---|---|---|');
for (const name of names) {
  const { default: rows } = (await import(`./${name}.bench.js`)) as { default: () => AsyncIterable<Row> };
  for await (const { work, peer, ours, theirs, result, goal, met } of rows()) {
    console.log(`| ${[work, peer, ours, theirs, result, goal, met ? 'yes' : '**no**'].join(' | ')} |`);
  }
}

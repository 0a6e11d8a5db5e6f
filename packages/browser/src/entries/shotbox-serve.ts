#!/usr/bin/env node
import { quote, ShotboxError } from '@shotbox/core/internal';
import { serve } from '../serve.js';

const usage = `Usage: shotbox-serve [DIR] [PORT] [PAGE]

Serves DIR (.) on 127.0.0.1 at PORT (8080; 0 picks a free one), and prints the address of PAGE.`;

async function main(args: string[]): Promise<string> {
  if (args.includes('--help') || args.includes('-h')) return usage;
  const [dir = '.', port = '8080', page = '', extra] = args;
  const unknown = extra ?? args.find((word) => word.startsWith('--'));
  if (unknown !== undefined)
    throw new ShotboxError('bad-input', `${quote(unknown)} is not expected`, { details: [usage] });
  if (!/^\d+$/.test(port)) throw new ShotboxError('bad-input', `${quote(port)} is not a port`, { details: [usage] });
  const { url } = await serve(dir, Number(port));
  return new URL(`./${page.replace(/^\/+/, '')}`, url).href;
}

main(process.argv.slice(2)).then(console.log, (error: unknown) => {
  console.error(`shotbox: ${ShotboxError.from(error).message}`);
  process.exitCode = 2;
});

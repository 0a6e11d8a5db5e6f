// What is not run is still read, by the shell, the compiler and shotbox's own parser.
import { execaSync } from 'execa';
import type { Tokens } from 'marked';
import { expect, test } from 'vitest';
import { findCommand, parseInput } from '@shotbox/command-line/internal';
import { splitWords } from '@shotbox/core/internal';
import { allCommands } from '../../packages/cli/src/all-commands.js';
import { describeTable } from '../../packages/host/src/describe-table.js';
import { examplesOf, exchangesOf } from './examples.js';
import { manual, pages, tokensOf } from './markdown.js';

const specs = allCommands(describeTable(''));

/** What is wrong with each `shotbox` command in a line of shell. */
function faultsOf(line: string): string[] {
  const [, words] = /(?:^|[;&|] |-- |bin\/)shotbox (.*?)(?: [;&|<>]|;|$)/.exec(line) ?? [];
  if (words === undefined) return [];
  try {
    const found = findCommand(specs, splitWords(words));
    if ('spec' in found) parseInput(found.spec, found.rest);
    else if (found.unknown) return [`there is no command ${found.unknown}`];
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}

test('a command in running text names commands and options that exist', () => {
  const faults = pages.flatMap((page) =>
    tokensOf(page)
      .filter((token): token is Tokens.Codespan => token.type === 'codespan')
      .flatMap(({ text }) => faultsOf(text).map((fault) => `${page}: ${text}: ${fault}`)),
  );
  expect(faults.filter((fault) => /there is no command|has no option/.test(fault))).toEqual([]);
});

const unrun = manual.flatMap((page) =>
  examplesOf(page)
    .filter(({ whyNotRun, full }) => whyNotRun ?? full)
    .map((example) => ({ page, ...example })),
);

test('shell examples that CI does not run are valid, and so are their shotbox commands', () => {
  const faults = unrun
    .filter(({ language }) => language === 'sh' || language === 'console')
    .flatMap(({ page, language, code }) => {
      const lines = language === 'sh' ? code.split('\n') : exchangesOf(code).map(({ command }) => command);
      const { stderr } = execaSync('bash', ['-n'], { input: lines.join('\n'), reject: false });
      // A quotation that goes on to the next line is the shell's to check.
      const own = lines.flatMap(faultsOf).filter((fault) => !fault.endsWith('is not closed'));
      return [stderr, ...own].filter(Boolean).map((fault) => `${page}: ${code}: ${fault}`);
    });
  expect(faults).toEqual([]);
});

test('JSON examples that CI does not run parse', () => {
  for (const { code } of unrun.filter(({ language }) => language === 'json')) {
    expect(() => JSON.parse(code), code).not.toThrow();
  }
});

test('JavaScript and TypeScript examples that CI does not run compile', async () => {
  const { default: ts } = await import('typescript');
  const faults = unrun
    .filter(({ language }) => language === 'js' || language === 'ts')
    .flatMap(({ page, code }) =>
      ts
        .transpileModule(code, { reportDiagnostics: true, compilerOptions: { target: ts.ScriptTarget.ESNext } })
        .diagnostics!.map(({ messageText }) => `${page}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`),
    );
  expect(faults).toEqual([]);
});

// The fixture is a trace as the first release wrote it. It is never made anew: later releases must open it as it is.
import { readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { splitWords } from '@shotbox/core/internal';
import { tempDir } from '../../../test/support/scratch.js';
import { exportPlay, exportVitest, readTrace } from '../src/index.js';
import { readStored } from '../src/internal.js';

const dir = fileURLToPath(new URL('fixtures/version-1', import.meta.url));

test('a version 1 trace opens whole', async () => {
  const run = await readTrace(dir);
  expect(run.steps.map(({ name, outcome }) => `${name} ${outcome?.ok}`)).toEqual([
    'spawn true',
    'wait window true',
    'a11y fill true',
    'a11y fill true',
    'a11y click true',
    'wait node false',
  ]);
  const click = run.steps[4]!;
  expect(click).toMatchObject({
    outcome: { point: { x: expect.any(Number) } },
    after: { changes: expect.stringContaining('Hello Ann') },
  });
  expect(click.before!.picture).not.toBe(click.after!.picture);
  for (const { after } of run.steps)
    expect((await readStored(dir, after!.picture)).toString('latin1', 1, 4)).toBe('PNG');
  expect(Object.values(run.output)).toEqual([expect.stringContaining('got Ann ••••')]);
  expect(exportPlay(run)).toContain('a11y fill --role \'password text\' -- Password "${PASSWORD_1}"\n');
  expect(exportVitest(run)).toContain("await expect(session.getByText('Hello Ann').first()).toBeVisible();");
});

test('any text comes through both exports as it was', async () => {
  const run = await readTrace(dir);
  for (const text of ['', '\'"`${a}` $HOME \\n # \\', 'a\nb\u2028\x1b', `</script> ${run.home}/\`\${b}\\`]) {
    const replay = [{ name: 'type', input: { text }, words: ['type', text] }];
    const only = {
      ...run,
      steps: [{ ...run.steps[0]!, outcome: { ...run.steps[0]!.outcome!, replay }, after: undefined }],
    };
    expect(splitWords(exportPlay(only).split('\n').at(-2)!, undefined, () => run.home)).toEqual(['type', text]);
    const argument = /keyboard\.type\((.*)\);/.exec(exportVitest(only))![1]!;
    expect((await import('node:vm')).runInNewContext(argument, { session: run })).toBe(text);
  }
});

test('what is no trace, or is from a later release, says so', async () => {
  const other = tempDir();
  await expect(readTrace(other)).rejects.toThrow('is not a trace: it has no trace.jsonl');
  writeFileSync(
    `${other}/trace.jsonl`,
    readFileSync(`${dir}/trace.jsonl`, 'utf8').replace('"version":1', '"version":2'),
  );
  await expect(readTrace(other)).rejects.toThrow('from a later shotbox');
  await expect(readTrace(dir, { run: 2 })).rejects.toThrow('has 1 run, so no run 2');
  await expect(readStored(dir, '../../version-1.test.ts')).rejects.toThrow('is not a file of this trace');
});

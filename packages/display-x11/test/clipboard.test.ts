import { readFileSync, writeFileSync } from 'node:fs';
import { limits, Deadline } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { patience, sharedStage } from '../../../test/support/contract/stage.js';
import { run, withManager } from './start.js';

const stage = sharedStage(withManager);
const get = (deadline = patience()) => stage().display.clipboard.get(deadline);
const xclip = ['xclip', '-selection', 'clipboard'];
/** Eight bytes, so that pieces end in the middle of characters. */
const largest = 'a€😀'.repeat(limits.clipboardBytes / 8);

/** Has xclip take the clipboard. */
async function offer(content: string | Buffer, ...flags: string[]) {
  const file = `${stage().seal.home}/offered`;
  writeFileSync(file, content);
  const program = await stage().seal.spawn([...xclip, '-quiet', ...flags, file]);
  await expect.poll(() => program.output()).toContain('Waiting for');
  await expect
    .poll(async () => (await run(stage(), [...xclip, '-o', '-t', 'TARGETS'])).output)
    .toMatch(/^TARGETS\n[^\n]+\n$/);
  return program;
}

async function pasted(target: string) {
  await run(stage(), ['sh', '-c', `${xclip.join(' ')} -o -t ${target} > "$HOME/pasted"`]);
  return readFileSync(`${stage().seal.home}/pasted`);
}

test('32 MB goes to a program, and comes from one', async () => {
  await stage().display.clipboard.set(largest, patience());
  expect((await pasted('UTF8_STRING')).equals(Buffer.from(largest))).toBe(true);
  await stage().display.clipboard.set('', patience());
  await offer(largest);
  expect((await get()) === largest).toBe(true);
});

test('more than that from a program is refused', async () => {
  await stage().display.clipboard.set('', patience());
  await offer(`${largest}!`);
  await expect(get()).rejects.toMatchObject({ code: 'limit' });
});

test('Latin-1 is spoken with programs that know nothing else', async () => {
  await stage().display.clipboard.set('é€', patience());
  expect((await pasted('STRING')).toString('latin1')).toBe('é?');
  await offer(Buffer.from('Zürich', 'latin1'), '-t', 'STRING');
  expect(await get()).toBe('Zürich');
});

test('a picture is no text', async () => {
  await stage().display.clipboard.set('old', patience());
  await offer('\x89PNG', '-t', 'image/png');
  expect(await get()).toBe('');
});

test('an owner that is stopped is named, and one that then dies ends the wait', async () => {
  await stage().display.clipboard.set('', patience());
  const owner = await offer('text');
  process.kill(owner.pid, 'SIGSTOP');
  const waiting = get().catch((error: unknown) => error);
  const timedOut = () => get(new Deadline({ timeoutMs: 200 })).catch(String);
  await expect.poll(timedOut).toMatch(/xclip \(pid \d+\) did not hand over the clipboard.*\n +it is stopped/);
  process.kill(owner.pid, 'SIGKILL');
  expect(await waiting).toMatchObject({ code: 'unreadable' });
  expect(await get()).toBe('');
});

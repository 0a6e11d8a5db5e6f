import { readdirSync, symlinkSync } from 'node:fs';
import { centreOf, contains } from '@shotbox/core/internal';
import { expect, test } from 'vitest';
import { workplace } from '../support/cli.js';
import { inFull } from '../support/full.js';
import { repetitions, systemPython, tempDir } from '../support/scratch.js';
import { connect, fixture, refOf } from './agent.js';

test.each([[['dark']], [[]]].slice(0, repetitions(2)))(
  'a Tk form %j is filled and submitted by drawn text alone',
  async (args) => {
    await using agent = await connect();
    const launched = await agent.call('launch', { program: 'form', args });
    expect(launched.text).toContain('window "Sign up" (read from pixels)');
    await agent.call('type', { name: 'Full name', text: 'Wrong' });
    await agent.call('type', { name: 'Full name', text: 'Ada Byron', clear: true });
    await agent.call('type', { name: 'City', text: 'Zürich' });
    expect((await agent.call('click', { text: 'newsletter' })).images).toHaveLength(1);
    await agent.call('click', { ref: refOf(launched.text, 'Submit'), wait_for: 'Thank you, Ada' });
    expect((await agent.call('logs')).text).toContain('{"Full name": "Ada Byron", "City": "Zürich", "news": true}');

    expect(await agent.refusal('click', { ref: refOf(launched.text, 'Nothing sent yet') })).toMatch(
      /stale.*\n.*look again/,
    );
    expect((await agent.call('click', { text: 'Cancel' })).text).toMatch(
      /closed window "Sign up"\n.*exited with status 0/,
    );
  },
);

test.each(inFull)(
  'without tesseract, a tree still finds text, and a window with none says what to install',
  async () => {
    const PATH = tempDir();
    for (const name of readdirSync('/usr/bin'))
      if (name !== 'tesseract') symlinkSync(`/usr/bin/${name}`, `${PATH}/${name}`);
    await using agent = await connect([], { env: { PATH } });
    await agent.call('launch', { program: 'desk' });
    expect((await agent.call('click', { text: 'Count' })).text).toContain('"Count 1"');
    expect((await agent.call('launch', { program: 'form' })).text).toMatch(/apt install tesseract-ocr[^]*box: @e\d+/);
    expect(await agent.refusal('click', { text: 'Submit' })).toContain('apt install tesseract-ocr');
  },
);

test('the commands find, click and await what an SDL game draws', async () => {
  const { ok, run } = workplace();
  const session = ['--session', await ok('start')];
  const pid = await ok('spawn', ...session, '--', systemPython, fixture('game.py'));
  await ok(...session, 'wait', 'text', 'any key');
  const boxes = JSON.parse(/^boxes (.*)/m.exec(await ok(...session, 'logs', pid))![1]!);
  const items: { text: string; x: number; y: number; width: number; height: number }[] = JSON.parse(
    await ok(...session, 'detect', '--window', 'Star Drift', '--json'),
  );
  const [{ x, y }] = JSON.parse(await ok(...session, 'windows', '--json'));
  for (const label of ['New game', 'Options', 'Quit']) {
    const middle = centreOf(items.find(({ text }) => text === label)!);
    expect(contains(boxes[label], { x: middle.x - x, y: middle.y - y }), label).toBe(true);
  }
  await ok(...session, 'click-text', 'Options');
  await expect.poll(() => ok(...session, 'logs', pid)).toContain('clicked Options');

  const twice = await run([...session, 'click-text', 'Options|Quit']);
  expect(twice).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('is drawn in 2 places') });
  const missing = await run([...session, 'wait', 'text', 'Game over', '--timeout', '2']);
  expect(missing).toMatchObject({ exitCode: 1, stderr: expect.stringMatching(/"Game over" was not drawn within 2s/) });
});

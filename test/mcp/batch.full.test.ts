import { expect, test } from 'vitest';
import { systemPython } from '../support/scratch.js';
import { connect, fixture } from './agent.js';

test('a batch waits out an animation before its next step', async () => {
  await using agent = await connect([], { more: `preview = ${systemPython} ${fixture('preview.py')}` });
  await agent.call('launch', { program: 'preview' });
  const steps = [
    { tool: 'click', arguments: { name: 'Play' } },
    { tool: 'key', arguments: { keys: 'F7' } },
  ];
  const { text } = await agent.call('batch', { steps });
  expect(text).toContain('"Taken"');
  expect(text).not.toContain('Did not settle');
});

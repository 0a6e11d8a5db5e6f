import { expect, test } from 'vitest';
import { readPolicy } from '../src/policy/policy.js';
import { sessionOptions } from '../src/policy/session-options.js';

test.each([
  [{}, true],
  [{ tmux: false }, true],
  [{ terminal: '80x24' }, false],
  [{ tmux: true }, false],
  [{ tmuxTarget: 'work' }, false],
  [{ tmuxSocket: '/run/tmux' }, false],
])("with the operator's %j, a session has an accessibility bus: %s", async (session, a11y) => {
  expect(sessionOptions(await readPolicy({ allowAny: true, session }), {}).a11y).toBe(a11y);
});

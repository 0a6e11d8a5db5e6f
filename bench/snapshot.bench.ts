// How many characters a snapshot of a real program takes, beside that program's whole tree as `a11y tree` prints it.
// Each is read once its window has held still. That every control keeps a ref is held by test/audit/real-programs.test.ts.
import { fileURLToPath } from 'node:url';
import { Session } from 'shotbox';
import { formatNodes } from '@shotbox/a11y/internal';
import type { Row } from './measure.js';

const goalChars = 700;

/** Its settings keep the calculator off the network. */
const seed = fileURLToPath(new URL('../examples/calculator/home', import.meta.url));

export default async function* snapshotSizes(): AsyncGenerator<Row> {
  for (const program of ['gnome-calculator', 'gnome-text-editor']) {
    await using session = await Session.start({ a11y: true, seed, env: { GSETTINGS_BACKEND: 'keyfile' } });
    await session.spawn([program]);
    await session.wait.node('Close');
    await session.wait.stable();
    const ours = (await session.snapshot()).text.length;
    const theirs = formatNodes(await session.a11y.tree()).length;
    yield {
      work: `Snapshot of ${program}`,
      peer: 'its whole tree',
      ours: `${ours} characters`,
      theirs: `${theirs} characters`,
      result: `${(theirs / ours).toFixed(1)}× shorter`,
      goal: `${goalChars} characters`,
      met: ours <= goalChars,
    };
  }
}

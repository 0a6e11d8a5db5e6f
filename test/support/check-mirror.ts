// Every test's sessions hold each look at the kept tree against a whole read. A difference fails the call that looked,
// and the test as well, since some calls are expected to fail and others go on without their look.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach } from 'vitest';

const log = join(tmpdir(), `shotbox-mirror-${process.pid}.log`);
process.env.SHOTBOX_MIRROR ??= 'check';
process.env.SHOTBOX_MIRROR_LOG = log;

function requireNoDifference(): void {
  if (!existsSync(log)) return;
  const differences = readFileSync(log, 'utf8');
  rmSync(log);
  throw new Error(differences);
}

afterEach(requireNoDifference);
afterAll(requireNoDifference);

import { openSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileError, makeFolder } from '@shotbox/core/internal';

export async function openLog(path: string): Promise<number> {
  try {
    await makeFolder(dirname(path));
    return openSync(path, 'w');
  } catch (error) {
    throw fileError('write', path, error);
  }
}

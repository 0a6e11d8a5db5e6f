import { closeSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import type { Accessibility } from '@shotbox/a11y/internal';
import { debug, messageOf, type Cleanup } from '@shotbox/core/internal';
import { announcementLine } from '@shotbox/screen/internal';
import type { Seal } from '@shotbox/seal';
import { openLog } from '../runtime/open-log.js';

/** Writes each announcement to the scratch directory, and to `announceLog`. Both are opened before any program runs. */
export async function logAnnouncements(
  seal: Seal,
  a11y: Accessibility,
  announceLog: string | undefined,
  cleanup: Cleanup,
): Promise<void> {
  const descriptors: number[] = [];
  for (const path of [join(seal.scratch, 'announcements'), ...(announceLog === undefined ? [] : [announceLog])]) {
    const descriptor = await openLog(path);
    descriptors.push(descriptor);
    cleanup.defer(() => closeSync(descriptor));
  }
  const stop = a11y.onAnnouncement((announcement) => {
    for (const descriptor of descriptors) {
      try {
        writeSync(descriptor, `${announcementLine(announcement)}\n`);
      } catch (error) {
        debug(`cannot write an announcement: ${messageOf(error)}`);
      }
    }
  });
  cleanup.defer(stop);
}

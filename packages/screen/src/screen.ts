import { RefTable, type Accessibility } from '@shotbox/a11y/internal';
import type { Display } from '@shotbox/core/internal';
import { Keyboard, Mouse } from '@shotbox/input/internal';
import { AnnouncementLog } from './announcement-log.js';
import { inputHandled } from './settle/stillness.js';
import type { Witness } from './witness.js';

/** How long each step of a drag waits for a program that is too busy to answer. */
const gestureStepMs = 1000;

/** A display, with what must be remembered about it between calls. The policy in this package is functions of one. */
export class Screen {
  readonly display: Display;
  readonly keyboard: Keyboard;
  readonly mouse: Mouse;
  /** Only a session with an accessibility bus has it. */
  readonly a11y: Accessibility | undefined;
  readonly refs = new RefTable();
  readonly announcements = new AnnouncementLog();
  witness: Witness | undefined;
  /** Starts a watch. Each call of that says how long programs were kept waiting for a processor since the call before. */
  readonly watchStarvation: () => () => number;

  constructor(display: Display, a11y?: Accessibility, watchStarvation = () => (): number => 0) {
    this.watchStarvation = watchStarvation;
    this.display = display;
    this.a11y = a11y;
    a11y?.onAnnouncement((announcement) => this.announcements.add(announcement));
    this.keyboard = new Keyboard(display.keys);
    this.mouse = new Mouse(display.pointer, async (deadline) => {
      await inputHandled(this, deadline, gestureStepMs);
    });
  }
}

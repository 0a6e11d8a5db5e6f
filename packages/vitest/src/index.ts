import { expect } from 'vitest';
import { toMatchA11ySnapshot, toPassA11yAudit, type A11yAuditOptions, type A11ySnapshotOptions } from './a11y.js';
import { toBeChecked, toBeVisible, toHaveText } from './nodes.js';
import type { RetryOptions } from './retry.js';
import { toMatchScreenshot, type ScreenshotOptions } from './screenshot.js';

/** Each retries until it holds, or with `.not` until it does not, and must be awaited. */
export interface ShotboxMatchers {
  /** A locator has a match that is not hidden, though it may be scrolled out of view. */
  toBeVisible(options?: RetryOptions): Promise<void>;
  /** A locator's one match holds exactly this text, or text that the `RegExp` is found in. */
  toHaveText(text: string | RegExp, options?: RetryOptions): Promise<void>;
  /** A locator's one match is checked. With `.not`, it is there and is not checked. */
  toBeChecked(options?: RetryOptions): Promise<void>;
  /** A session's screen, or a window of it, looks like its reference screenshot. */
  toMatchScreenshot(name?: string | ScreenshotOptions, options?: ScreenshotOptions): Promise<void>;
  /** A session's accessible tree, or a window's, reads like its reference file. */
  toMatchA11ySnapshot(name?: string | A11ySnapshotOptions, options?: A11ySnapshotOptions): Promise<void>;
  /** A session's windows pass the checks of names, contrast and the Tab order. */
  toPassA11yAudit(options?: A11yAuditOptions): Promise<void>;
}

declare module 'vitest' {
  interface Matchers extends ShotboxMatchers {}
}

expect.extend({ toBeVisible, toHaveText, toBeChecked, toMatchScreenshot, toMatchA11ySnapshot, toPassA11yAudit });

export { expect };
export { Session, type Locator, type SessionOptions } from '@shotbox/session';
export { test, type ShotboxFixtures } from './fixture.js';
export type { A11yAuditOptions, A11ySnapshotOptions, RetryOptions, ScreenshotOptions };

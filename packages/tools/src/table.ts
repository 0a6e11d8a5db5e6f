import type { Operation } from '@shotbox/host/internal';
import { audit } from './audit.js';
import { batchOf } from './batch.js';
import { clipboard } from './clipboard.js';
import { compare } from './compare.js';
import { readFile } from './files.js';
import { gamepad } from './gamepad.js';
import { key, menu, type } from './keyboard.js';
import { launch } from './launch.js';
import { overview } from './overview.js';
import { page } from './page.js';
import { clickTool, pointerTools } from './pointer.js';
import { kill, logs } from './programs.js';
import { record } from './record.js';
import { screenshot } from './screenshot.js';
import { snapshot } from './snapshot.js';
import { read, select } from './text.js';
import { wait } from './wait.js';
import { window } from './window.js';

const everyday = [snapshot, screenshot, clickTool, type, key, menu, select, read, ...pointerTools, wait];
const occasional = [window, clipboard, readFile, logs, kill, audit, compare, record, page, gamepad];

/** The tools, in the order that a model is shown them, and what a server calls for those of its own. */
export const toolOperations: readonly Operation[] = [
  ...everyday,
  batchOf([...everyday, ...occasional]),
  ...occasional,
  launch,
  overview,
];

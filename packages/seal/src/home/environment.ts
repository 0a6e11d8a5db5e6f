import { homedir } from 'node:os';
import { join } from 'node:path';
import { quote, ShotboxError } from '@shotbox/core/internal';
import { foldersOf, type Layout } from './layout.js';

export interface EnvironmentOptions {
  /** Variables to set. They win over the seal's own. */
  env?: Readonly<Record<string, string>>;
  /** Names of the caller's variables to let through. They win over the seal's own too. */
  pass?: readonly string[];
}

/** All that a program gets from the caller unasked. */
const allowlist = ['PATH', 'USER', 'LOGNAME', 'TERM', 'SHOTBOX_CHROMIUM', 'SHOTBOX_CHROMIUM_SANDBOX'];

const repeatable = {
  LANG: 'C.UTF-8',
  TZ: 'UTC',
  GSK_RENDERER: 'cairo',
  LIBGL_ALWAYS_SOFTWARE: '1',
  // Only under this platform theme does Qt read kdeglobals, where its caret is told not to blink.
  QT_QPA_PLATFORMTHEME: 'kde',
  KDE_SESSION_VERSION: '5',
};

const noDesktopServices = {
  GSETTINGS_BACKEND: 'memory',
  GIO_USE_VFS: 'local',
  GTK_USE_PORTAL: '0',
  ADW_DISABLE_PORTAL: '1',
  GTK_A11Y: 'none',
  NO_AT_BRIDGE: '1',
};

function callerVariables(names: readonly string[]): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (name in process.env ? [[name, process.env[name]!]] : [])));
}

export function checkVariables(env: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries(env)) {
    if (!/^[^=\0]+$/.test(name) || value.includes('\0')) {
      throw new ShotboxError('bad-input', `${quote(`${name}=${value}`)} cannot be an environment variable`);
    }
  }
}

/** What the caller asked for by name. */
export function chosenEnvironment({ env = {}, pass = [] }: EnvironmentOptions): Record<string, string> {
  const assignment = pass.find((name) => name.includes('='));
  if (assignment)
    throw new ShotboxError('bad-input', `pass takes a name, not ${quote(assignment)}: set values with env`);
  checkVariables(env);
  return { ...callerVariables(pass), ...env };
}

/** Where the caller's Playwright keeps its browsers. Under a scratch home it would look in the wrong place. */
export function playwrightBrowsersPath(): string {
  const { PLAYWRIGHT_BROWSERS_PATH: chosen, XDG_CACHE_HOME: cache } = process.env;
  return chosen || join(cache || join(homedir(), '.cache'), 'ms-playwright');
}

/** An environment built from nothing, whose every folder is in `layout`. */
export function baseEnvironment(layout: Layout): Record<string, string> {
  const folders = foldersOf(layout);
  return {
    PATH: '/usr/local/bin:/usr/bin:/bin',
    ...callerVariables(allowlist),
    ...repeatable,
    ...noDesktopServices,
    HOME: folders.home,
    TMPDIR: folders.temp,
    XDG_CONFIG_HOME: folders.config,
    XDG_CACHE_HOME: folders.cache,
    XDG_DATA_HOME: folders.data,
    XDG_STATE_HOME: folders.state,
    XDG_RUNTIME_DIR: folders.runtime,
    XDG_CONFIG_DIRS: `${folders.settings}:/etc/xdg`,
    XDG_DATA_DIRS: '/usr/local/share:/usr/share',
    // With no address, a program would look for the machine's own system bus.
    DBUS_SYSTEM_BUS_ADDRESS: `unix:path=${join(folders.runtime, 'system-bus')}`,
    PLAYWRIGHT_BROWSERS_PATH: playwrightBrowsersPath(),
    SHOTBOX_SCRATCH: layout.scratch,
  };
}

// xterm.js, and the few parts of its core that the headless build does not expose. The version is pinned for their sake.
import { createRequire } from 'node:module';
import type { Unicode11Addon } from '@xterm/addon-unicode11';
import type { IFunctionIdentifier, IUnicodeVersionProvider, Terminal } from '@xterm/headless';
import { limits } from '@shotbox/core/internal';
import type { Grid } from '../grid.js';
import type { CursorShape } from '@shotbox/core/internal';

/** Indexes past the palette's 256. */
export const specialColours = { foreground: 256, background: 257, cursor: 258 } as const;

/** OSC 4, 10, 11 and 12 ask (0) or set (1); OSC 104 and 110 to 112 restore (2). */
export type ColourRequest =
  | { type: 0; index: number }
  | { type: 1; index: number; color: [number, number, number] }
  | { type: 2; index?: number };

export interface CoreMouseEvent {
  col: number;
  row: number;
  x: number;
  y: number;
  /** 0 left, 1 middle, 2 right, 3 none, 4 the wheel, 8 back, 9 forward. */
  button: number;
  /** 0 up, 1 down, 32 moved. For the wheel: 0 up, 1 down, 2 left, 3 right. */
  action: number;
  ctrl: boolean;
  alt: boolean;
  shift: boolean;
}

export interface Core {
  coreService: { isCursorHidden: boolean; decPrivateModes: { cursorStyle?: CursorShape } };
  coreMouseService: { triggerMouseEvent(event: CoreMouseEvent): boolean };
  _inputHandler: { onColor(listener: (requests: ColourRequest[]) => void): unknown };
  registerCsiHandler(id: IFunctionIdentifier, handler: (sequence: { params: Int32Array }) => boolean): unknown;
}

const scrollbackLines = 1000;
const require = createRequire(import.meta.url);

/** The addon's tables end before the newer emoji, which programs count as two cells like the rest. */
function wideningEmoji(addon: Unicode11Addon, xterm: Terminal): void {
  const register = (provider: IUnicodeVersionProvider): void => {
    const listed = provider.wcwidth.bind(provider);
    const isEmoji = (code: number): boolean =>
      code >= 0x1f300 && /\p{Emoji_Presentation}/u.test(String.fromCodePoint(code));
    provider.wcwidth = (code) => (isEmoji(code) ? 2 : listed(code));
    xterm.unicode.register(provider);
    xterm.unicode.activeVersion = provider.version;
  };
  (addon as { activate(host: { unicode: { register: typeof register } }): void }).activate({ unicode: { register } });
}

/** xterm.js loops as many times as these sequences say, so `CSI 2000000000 L` would stall the session. */
function boundRepeats(core: Core): void {
  for (const final of 'LMSTIZb') {
    core.registerCsiHandler({ final }, ({ params }) => {
      params[0] = Math.min(params[0]!, final === 'b' ? 0xffff : limits.terminalSide);
      return false;
    });
  }
}

export function createXterm({ columns, rows }: Grid): { xterm: Terminal; core: Core } {
  // Both are CommonJS, and `import` would scan all of each for its exports.
  const headless = require('@xterm/headless') as { Terminal: typeof Terminal };
  const unicode = require('@xterm/addon-unicode11') as { Unicode11Addon: typeof Unicode11Addon };
  const xterm = new headless.Terminal({
    cols: columns,
    rows,
    scrollback: scrollbackLines,
    allowProposedApi: true,
    logLevel: 'off',
    windowOptions: {
      getWinSizeChars: true,
      getWinSizePixels: true,
      getCellSizePixels: true,
      pushTitle: true,
      popTitle: true,
    },
  });
  const core = (xterm as Terminal & { _core: Core })._core;
  wideningEmoji(new unicode.Unicode11Addon(), xterm);
  boundRepeats(core);
  return { xterm, core };
}

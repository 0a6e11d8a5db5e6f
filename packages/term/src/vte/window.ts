import { ChangeSignal, printable, quote, ShotboxError, type Size } from '@shotbox/core/internal';
import type { Grid } from '../grid.js';
import { channelsOf } from '../rgb.js';
import type { Scheme } from '../scheme.js';
import { bindVte, type Handle } from './bindings.js';

export interface WindowStyle {
  grid: Grid;
  scheme: Scheme;
  /** As Pango reads it: `Monospace 11`. */
  font: string;
  title: string;
}

const [TOPLEVEL, BLINK_OFF, SEARCH_PATH, APPLICATION_PRIORITY] = [0, 2, 4, 600];

/** GLib's loop and Node's cannot wait on each other, so Node's runs GLib's this often, and for this long at most. */
const [pumpEveryMs, pumpForMs] = [4, 20];

const genericFamily = /^(?:mono|monospace|sans|sans-serif|serif|system-ui)$/i;

/** An array of `GdkRGBA`. */
function rgba(...colours: readonly number[]): Float64Array {
  return Float64Array.from(colours.flatMap((colour) => [...channelsOf(colour).map((level) => level / 255), 1]));
}

/** A VTE terminal that fills an undecorated window, on the display that the environment names. */
export class VteWindow implements Disposable {
  readonly changes = new ChangeSignal();
  readonly closed: Promise<void>;
  /** Whether the program, and all that it started, have let go of the terminal. */
  hasEnded = false;
  readonly #vte = bindVte();
  readonly #terminal: Handle;
  readonly #font: Handle;
  readonly #pump: NodeJS.Timeout;

  constructor({ grid, scheme, font, title }: WindowStyle) {
    const vte = this.#vte;
    vte.setProgramName('shotbox-term');
    if (!vte.init(null, null)) {
      throw new ShotboxError('no-session', 'there is no display for the terminal window', {
        details: ['add --shoot OUT.png, or run it in a session; --terminal needs no display at all'],
      });
    }
    const [window, terminal, css] = [vte.newWindow(TOPLEVEL), vte.newTerminal(), vte.newCss()];
    this.#terminal = terminal;
    // With no padding, the screenshot is cells and nothing else.
    vte.loadCss(css, '* { padding: 0; }', -1, null);
    vte.addCss(vte.styleOf(terminal), css, APPLICATION_PRIORITY);
    this.#font = vte.parseFont(font);
    vte.setFont(terminal, this.#font);
    vte.setColours(terminal, rgba(scheme.foreground), rgba(scheme.background), rgba(...scheme.palette), 16);
    if (scheme.cursor !== undefined) vte.setCursorColour(terminal, rgba(scheme.cursor));
    vte.setCursorBlink(terminal, BLINK_OFF);
    vte.setAudibleBell(terminal, 0);
    vte.setSize(terminal, grid.columns, grid.rows);
    vte.setTitle(window, title);
    vte.setDecorated(window, 0);
    // So it keeps its columns even on a screen that is narrower.
    vte.setResizable(window, 0);
    vte.add(window, terminal);

    this.#pump = setInterval(() => {
      const untilMs = performance.now() + pumpForMs;
      while (vte.iterate(null, 0) && performance.now() < untilMs) continue;
    }, pumpEveryMs);
    vte.on(terminal, 'contents-changed', () => this.changes.notify());
    vte.on(terminal, 'eof', () => {
      this.hasEnded = true;
      this.changes.notify();
    });
    this.closed = new Promise((resolve) => vte.on(window, 'destroy', resolve));
    vte.showAll(window);
  }

  /** In pixels. */
  get cell(): Size {
    return { width: this.#vte.cellWidth(this.#terminal), height: this.#vte.cellHeight(this.#terminal) };
  }

  /** Pango puts another font in the place of one that is not installed, and says nothing. */
  get fontProblem(): string | undefined {
    const vte = this.#vte;
    const asked = vte.familyOf(this.#font);
    const loaded = vte.loadFont(vte.textContextOf(this.#terminal), this.#font);
    const used = loaded && vte.familyOf(vte.describeFont(loaded));
    if (!asked || !used) return undefined;
    const plain = (family: string): string => family.replaceAll(' ', '').toLowerCase();
    const isMet = asked.split(',').some((family) => genericFamily.test(plain(family)) || plain(family) === plain(used));
    return isMet ? undefined : `no font is named ${quote(asked)}, so ${quote(used)} is used`;
  }

  /** What is on the screen. */
  get text(): string {
    return this.#vte.text(this.#terminal, null, null, null) ?? '';
  }

  spawn(argv: readonly string[]): void {
    if (this.#vte.spawn(this.#terminal, 0, null, [...argv, null], null, SEARCH_PATH, null, null, null, null, null))
      return;
    throw new ShotboxError('missing-program', `cannot start ${printable(argv[0] ?? '')}`);
  }

  type(input: Buffer): void {
    this.#vte.feedProgram(this.#terminal, input, input.length);
  }

  [Symbol.dispose](): void {
    clearInterval(this.#pump);
  }
}

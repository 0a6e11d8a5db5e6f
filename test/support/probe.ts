// Real windows that report the input they received, so that a test asks the program and not shotbox.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromiumApp } from './chromium.js';
import { isAlive } from './processes.js';
import { root, systemPython } from './scratch.js';

export type Toolkit = 'gtk3' | 'gtk4' | 'qt' | 'tk' | 'xterm' | 'chromium';

/** What a `Seal` and a `Session` both return from `spawn`. */
export interface Spawned {
  readonly pid: number;
  output(): string | Promise<string>;
  kill(): Promise<unknown>;
}

export interface Spawner {
  spawn(argv: string[]): Promise<Spawned>;
}

export interface ProbeOptions {
  toolkit?: Toolkit;
  title?: string;
  /** The size that a GTK probe's dialog asks for, in place of 200x100. */
  dialogSize?: { width: number; height: number };
}

/**
 * Every probe reports `ready` and its text. The GTK ones also report `key` {name, down, held}, `focus` {active}, `size`
 * {width, height}, `drop` {text} and `close`; and from the pad `button` {button, down, x, y, held}, `double`, `motion`
 * {x, y} and `scroll` {dx, dy}. The pointer's events in the dialog are `dialog-button` and so on.
 */
export type Report = Record<string, string | number | boolean | string[]>;

/**
 * A GTK probe is 400x300 with no decorations: a red pad that takes any extra room, a row with something to drag and
 * somewhere to drop it, and a text view that has the keyboard. SIGUSR1 turns the pad green, and back.
 */
export const probeLayout = {
  size: { width: 400, height: 300 },
  pad: { x: 0, y: 0, width: 400, height: 160 },
  dragSource: { x: 100, y: 180 },
  dropTarget: { x: 300, y: 180 },
};

/** The dialog is blue and modal, and Escape closes it. The menu holds a yellow box. `work` takes a while, then reports `worked`. */
export const probeKeys = { dialog: 'F2', menu: 'F3', clear: 'F4', work: 'F5', fullscreen: 'F9', unfullscreen: 'F11' };

const fixture = (name: string) => join(root, 'test/fixtures/probes', name);
const python = (name: string) => [systemPython, '-B', fixture(name)];

function chromiumCommand(title: string) {
  const url = `${pathToFileURL(fixture('page.html')).href}#${encodeURIComponent(title)}`;
  return chromiumApp(url, '--enable-logging=stderr', '--window-size=500,400');
}

export function probeCommand({ toolkit = 'gtk3', title = 'Probe', dialogSize }: ProbeOptions = {}): string[] {
  if (toolkit === 'chromium') return chromiumCommand(title);
  if (toolkit === 'xterm') return ['xterm', '-T', title, '-e', ...python('terminal_probe.py')];
  if (toolkit === 'qt' || toolkit === 'tk') return [...python(`${toolkit}_probe.py`), title];
  const dialog = dialogSize ? [dialogSize.width, dialogSize.height].map(String) : [];
  return [...python('gtk_probe.py'), toolkit.slice(3), title, ...dialog];
}

/** The reports of one kind in a probe's output. */
export function reportsIn(output: string, kind: string): Report[] {
  return [...output.matchAll(/probe<(\{.*\})>/g)]
    .map(([, json]) => JSON.parse(json!) as Report)
    .flatMap(({ event, ...facts }) => (event === kind ? [facts] : []));
}

/** Reports arrive a moment after the input, so read them with `expect.poll`. */
export class Probe implements AsyncDisposable {
  readonly title: string;
  readonly program: Spawned;
  #forgotten = 0;

  constructor(title: string, program: Spawned) {
    this.title = title;
    this.program = program;
  }

  get pid() {
    return this.program.pid;
  }

  /** Those of one kind, since the last `forget`. */
  async reports(kind: string) {
    return reportsIn((await this.program.output()).slice(this.#forgotten), kind);
  }

  async last(kind: string) {
    return (await this.reports(kind)).at(-1);
  }

  /** Key events as `+a` for a press and `-a` for a release. */
  async keys() {
    return (await this.reports('key')).map(({ name, down }) => `${down ? '+' : '-'}${String(name)}`);
  }

  /** What its editor holds, or what was typed at its terminal. */
  async text() {
    const typed = (await this.reports('typed')).map(({ text }) => String(text));
    return String((await this.last('text'))?.text ?? typed.join(''));
  }

  /** For tests that share a probe. */
  async forget() {
    this.#forgotten = (await this.program.output()).lastIndexOf('\n') + 1;
  }

  /** Empties a GTK probe that has the keyboard, and forgets all that it has reported. */
  async reset(press: (key: string) => Promise<void>) {
    await this.forget();
    await press(probeKeys.clear);
    await this.waitFor(async () => (await this.keys()).includes(`-${probeKeys.clear}`));
    await this.forget();
  }

  /** Fails at once if the probe dies. */
  async waitFor(isSo: () => Promise<unknown>) {
    const deadline = Date.now() + 90_000;
    while (!(await isSo())) {
      const hopeless = Date.now() > deadline || !isAlive(this.pid);
      if (hopeless) throw new Error(`${this.title} did not answer:\n${await this.program.output()}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }

  async [Symbol.asyncDispose]() {
    await this.program.kill();
  }
}

let opened = 0;

/** Starts a probe, and waits until it has asked for its window. Wait for that to be shown before sending it input. */
export async function openProbe(spawner: Spawner, options: ProbeOptions = {}) {
  const { title = `Probe ${++opened}` } = options;
  const probe = new Probe(title, await spawner.spawn(probeCommand({ ...options, title })));
  await probe.waitFor(() => probe.last('ready'));
  return probe;
}

/** `length` characters of many scripts, with more different ones than a keymap has spare keys. The same each time. */
export function mixedText(length: number) {
  const runs = [
    [0x20, 95],
    [0x61, 26],
    [0xc0, 64],
    [0x3b1, 25],
    [0x410, 64],
    [0x3041, 83],
    [0x4e00, 2000],
    [0x1f600, 64],
  ] as const;
  let seed = 1;
  const next = (below: number) => (seed = (seed * 48_271) % 0x7fffffff) % below;
  return Array.from({ length }, (_, index) => {
    const [first, count] = runs[next(runs.length)]!;
    return index % 50 === 49 ? '\n' : String.fromCodePoint(first + next(count));
  }).join('');
}

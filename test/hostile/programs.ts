// Awkward programs of our own. Each toolkit shows the scenes of fixtures/scenes.json, with the same names, and says what
// it received. To try one by hand:
//
//   shotbox start --name try --a11y
//   node --import tsx test/hostile/show.ts try gtk4 covered     (gtk3, gtk4, qt or web; a scale factor may follow)
//   shotbox --session try a11y click Save
//   shotbox --session try logs PID                              (a line `got<{…}>` for each `Report`)
import { once } from 'node:events';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Program, Session } from 'shotbox';
import { chromiumApp } from '../support/chromium.js';

export const toolkits = ['gtk3', 'gtk4', 'qt', 'web'] as const;

export type Toolkit = (typeof toolkits)[number];

/**
 * | `event`                     | `name`            | `value`                                          |
 * | --------------------------- | ----------------- | ------------------------------------------------ |
 * | `click`                     | What it says now  |                                                  |
 * | `toggle`, `text` or `value` | The control       | What it holds now                                |
 * | `select`                    | The list          | The option                                       |
 * | `menu`                      | What it opened on | For a context menu                               |
 * | `stray`                     | `window`          | A character that was typed with no field to take |
 * | `input`                     | `key` or `button` | Any press at all, but of a modifier              |
 */
export interface Report {
  event: 'click' | 'toggle' | 'text' | 'value' | 'select' | 'menu' | 'stray' | 'input';
  name: string;
  value?: string | number | boolean;
}

export interface LaunchOptions {
  title?: string;
  scale?: number;
  /** `none` shows no window, except in a browser. */
  scene?: string;
  env?: Record<string, string>;
}

const script = fileURLToPath(new URL('fixtures/program.py', import.meta.url));

export function launch(session: Session, toolkit: Toolkit, options: LaunchOptions): Promise<Program> {
  const { title = 'Hostile', scale = 1, scene = 'none' } = options;
  const browser = chromiumApp(
    '{url}',
    '--force-renderer-accessibility',
    '--test-type',
    '--window-size=600,440',
    `--force-device-scale-factor=${scale}`,
    `--ozone-platform=${session.backend === 'wayland' ? 'wayland' : 'x11'}`,
  );
  const scaled = { [toolkit === 'qt' ? 'QT_SCALE_FACTOR' : 'GDK_SCALE']: String(scale) };
  const env = { ...(scale !== 1 && toolkit !== 'web' && scaled), ...options.env };
  return session.spawn(
    ['/usr/bin/python3', '-B', script, toolkit, title, scene, ...(toolkit === 'web' ? browser : [])],
    { env },
  );
}

/** No program that works takes this long to start or to answer. */
const answerMs = 60_000;

let started = 0;

/** A running program, and a line to it that does not pass through shotbox. */
export class HostileProgram {
  readonly title: string;
  readonly program: Program;
  alive = true;
  readonly #socket: Socket;
  readonly #reports: Report[] = [];
  #answered: (shown: number) => void = () => {};

  static async start(session: Session, toolkit: Toolkit, options: LaunchOptions = {}): Promise<HostileProgram> {
    const path = join(session.home, `line-${++started}`);
    const server = createServer().listen(path);
    try {
      const connected = once(server, 'connection', { signal: AbortSignal.timeout(answerMs) });
      const program = await launch(session, toolkit, { ...options, env: { HOSTILE_SOCKET: path } });
      const [socket] = (await connected) as [Socket];
      const hostile = new HostileProgram(options.title ?? 'Hostile', program, socket);
      await hostile.#answer();
      return hostile;
    } finally {
      server.close();
    }
  }

  private constructor(title: string, program: Program, socket: Socket) {
    this.title = title;
    this.program = program;
    this.#socket = socket;
    createInterface({ input: socket })
      .on('line', (line) => {
        const report = JSON.parse(line) as Report | { event: 'done'; value: number };
        if (report.event === 'done') this.#answered(report.value);
        else this.#reports.push(report);
      })
      // A crash may reset the line, which then closes.
      .on('error', () => {});
    socket.on('close', () => {
      this.alive = false;
      this.#answered(0);
    });
  }

  /** Replaces what it shows, and resolves to the text of the new scene's heading. */
  async show(scene: string): Promise<string> {
    const shown = await this.#ask('show', scene);
    if (!this.alive) throw new Error(`${this.title} has died:\n${await this.program.output()}`);
    return `${this.title} scene ${shown}`;
  }

  /** Resolves as it stops handling anything for that long. */
  async block(ms: number): Promise<void> {
    await this.#ask('block', ms);
  }

  /** What it got since the last call. It answers after a round trip to the display, when it has nothing left to do. */
  async received(): Promise<Report[]> {
    await this.#ask('sync');
    return this.#reports.splice(0);
  }

  async #ask(request: string, value?: string | number): Promise<number> {
    if (!this.alive) return 0;
    this.#socket.write(`${JSON.stringify({ request, value })}\n`);
    return this.#answer();
  }

  async #answer(): Promise<number> {
    let timer: NodeJS.Timeout | undefined;
    const shown = await new Promise<number | undefined>((resolve) => {
      this.#answered = resolve;
      timer = setTimeout(() => resolve(undefined), answerMs);
    });
    clearTimeout(timer);
    if (shown === undefined) throw new Error(`${this.title} did not answer:\n${await this.program.output()}`);
    return shown;
  }
}

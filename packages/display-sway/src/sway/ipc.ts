// Sway's IPC: "i3-ipc", a length, a type, and JSON. Replies come in order, with events among them.
import { connect, type Socket } from 'node:net';
import { debug, ShotboxError, type Rect } from '@shotbox/core/internal';
import type { Lifeline } from '../lifeline.js';

const magic = 'i3-ipc';
const headerBytes = magic.length + 8;
const types = { command: 0, subscribe: 2, tree: 4 };
const eventBit = 0x80000000;

/** A node of sway's tree. Only a window has a `shell`. */
export interface Container {
  id: number;
  name: string | null;
  rect: Rect;
  focused: boolean;
  fullscreen_mode?: number;
  shell?: string;
  app_id?: string | null;
  /** Its X window, under Xwayland. */
  window?: number | null;
  nodes: Container[];
  floating_nodes: Container[];
}

function windowsUnder(container: Container): Container[] {
  return container.shell ? [container] : [...container.nodes, ...container.floating_nodes].flatMap(windowsUnder);
}

export class SwayIpc implements Disposable {
  readonly #socket: Socket;
  readonly #lifeline: Lifeline;
  readonly #waiting: ((reply: unknown) => void)[] = [];
  #changed: (() => void) | undefined;
  #rest: Buffer = Buffer.alloc(0);

  constructor(path: string, lifeline: Lifeline) {
    this.#lifeline = lifeline;
    this.#socket = connect(path)
      .on('data', (chunk: Buffer) => this.#received(chunk))
      .on('error', (error) => debug(`sway's IPC: ${error.message}`))
      .on('close', () => lifeline.cut());
  }

  /** Calls back when a window comes, goes, moves, or changes its title or focus. */
  async watchWindows(changed: () => void): Promise<void> {
    this.#changed = changed;
    await this.#ask(types.subscribe, '["window"]');
  }

  /** Front first. */
  async windows(): Promise<Container[]> {
    const backFirst = windowsUnder(await this.#ask<Container>(types.tree, ''));
    return backFirst.reverse().sort((a, b) => (b.fullscreen_mode ?? 0) - (a.fullscreen_mode ?? 0));
  }

  /** Runs commands on one window. Returns false if it has gone. */
  async command(id: number, ...commands: string[]): Promise<boolean> {
    const text = `[con_id=${id}] ${commands.join(', ')}`;
    const results = await this.#ask<{ success: boolean; error?: string }[]>(types.command, text);
    const failure = results.find(({ success }) => !success);
    if (!failure) return true;
    if (failure.error?.startsWith('No matching node')) return false;
    throw new ShotboxError('tool-failed', `sway refused to ${commands.join(' and ')}: ${failure.error}`);
  }

  [Symbol.dispose](): void {
    this.#socket.destroy();
  }

  #ask<Reply>(type: number, text: string): Promise<Reply> {
    return this.#lifeline.expect((resolve) => {
      const payload = Buffer.from(text);
      const header = Buffer.from(Uint32Array.of(payload.length, type).buffer);
      this.#waiting.push((reply) => resolve(reply as Reply));
      this.#socket.write(Buffer.concat([Buffer.from(magic), header, payload]));
    });
  }

  #received(chunk: Buffer): void {
    let bytes = Buffer.concat([this.#rest, chunk]);
    while (bytes.length >= headerBytes) {
      const end = headerBytes + bytes.readUInt32LE(magic.length);
      if (bytes.length < end) break;
      if (bytes.readUInt32LE(magic.length + 4) >= eventBit) this.#changed?.();
      else this.#waiting.shift()?.(JSON.parse(bytes.toString('utf8', headerBytes, end)));
      bytes = bytes.subarray(end);
    }
    this.#rest = bytes;
  }
}

import { createHash, randomUUID } from 'node:crypto';
import { closeSync, constants, createReadStream, existsSync, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { copyFile, rename, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileError, makeFolder, partialPath, writeWhole } from '@shotbox/core/internal';
import { journalName, type TraceLine } from './format.js';

/** Adds one run to a trace. Each line is written at once and in one piece, so a kill costs at most the last. */
export class TraceWriter implements Disposable {
  readonly dir: string;
  /** Tells this run's lines from those of another session in the same folder. */
  readonly run = randomUUID().slice(0, 8);
  readonly #descriptor: number;

  static async open(dir: string): Promise<TraceWriter> {
    const path = join(dir, journalName);
    try {
      await makeFolder(join(dir, 'files'));
      return new TraceWriter(dir, openSync(path, 'a+'));
    } catch (error) {
      throw fileError('write', path, error);
    }
  }

  private constructor(dir: string, descriptor: number) {
    this.dir = dir;
    this.#descriptor = descriptor;
    const [{ size }, last] = [fstatSync(descriptor), Buffer.from('\n')];
    if (size > 0) readSync(descriptor, last, 0, 1, size - 1);
    // An earlier run was cut off in the middle of a line.
    if (last.toString() !== '\n') writeSync(descriptor, '\n');
  }

  append({ type, ...rest }: TraceLine): void {
    writeSync(this.#descriptor, `${JSON.stringify({ type, run: this.run, ...rest })}\n`);
  }

  /** Stores a PNG, once however often it comes, and returns its name within the trace. */
  async storePicture(png: Uint8Array): Promise<string> {
    const name = `files/${createHash('sha256').update(png).digest('hex')}.png`;
    if (!existsSync(join(this.dir, name))) await writeWhole(join(this.dir, name), png);
    return name;
  }

  /** The same for a file too large to hold in memory. */
  async storeCopy(path: string): Promise<{ file: string; bytes: number }> {
    const partial = partialPath(join(this.dir, 'files/copy'));
    await copyFile(path, partial, constants.COPYFILE_FICLONE);
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(partial)) hash.update(chunk as Buffer);
    const file = `files/${hash.digest('hex')}${extname(path).toLowerCase()}`;
    const { size } = await stat(partial);
    await rename(partial, join(this.dir, file));
    return { file, bytes: size };
  }

  [Symbol.dispose](): void {
    closeSync(this.#descriptor);
  }
}

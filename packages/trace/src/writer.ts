import { createHash, randomUUID } from 'node:crypto';
import { constants, createReadStream, existsSync, rmSync, writeFileSync } from 'node:fs';
import { copyFile, rename, rm, stat } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { fileError, makeFolder, partialPath, printable, writeWhole } from '@shotbox/core/internal';
import { gapMarkerName, journalName, type SessionLine, type TraceLine } from './format.js';
import { describeGaps, type Gap } from './gaps.js';
import { Journal } from './journal.js';

function reasonOf(error: unknown): string {
  return fileError('write', '', error).headline.replace(/^.*: /, '');
}

function attempt(work: () => void): void {
  try {
    work();
  } catch {
    // The folder may take nothing at all. The session's callers are told in any case.
  }
}

/** Adds one run to a trace. What cannot be written is no error: it is counted, and recorded as a gap when that can be. */
export class TraceWriter implements Disposable {
  readonly dir: string;
  /** Tells this run's lines from those of another session in the same folder. */
  readonly run = randomUUID().slice(0, 8);
  readonly #gaps: Gap[] = [];
  #journal: Journal;
  /** The gap that the journal does not have yet. */
  #gap: Gap | undefined;
  /** The run's first line. Readers pass over every other until it has been written. */
  #session: SessionLine | undefined;
  #hasSession = false;
  /** The steps that the journal has. */
  #steps: number[] = [];
  #losses = 0;

  static async open(dir: string): Promise<TraceWriter> {
    try {
      await makeFolder(join(dir, 'files'));
      return new TraceWriter(dir);
    } catch (error) {
      throw fileError('write', join(dir, journalName), error);
    }
  }

  private constructor(dir: string) {
    this.dir = dir;
    this.#journal = new Journal(dir);
  }

  /** Rises whenever something is lost. */
  get losses(): number {
    return this.#losses;
  }

  /** What has been lost, in one line. */
  describeLosses(): string | undefined {
    if (this.#gaps.length === 0) return undefined;
    return `the trace in ${printable(this.dir)} is incomplete: it lacks ${describeGaps(this.#gaps)}`;
  }

  append(line: TraceLine): void {
    if (line.type === 'session') this.#session = line;
    try {
      if (this.#journal.removed) this.#startAgain(line);
      if (!this.#hasSession) this.#write(this.#session!);
      this.#hasSession = true;
      this.#recordGap();
      if (line.type !== 'session') this.#write(line);
      if (line.type === 'call') this.#steps.push(line.step);
    } catch (error) {
      if (line.type === 'session') return;
      const gap = this.#lose(reasonOf(error));
      if (line.type === 'call' || line.type === 'result') gap.steps.push(line.step);
      else if (line.type !== 'end') gap.lines++;
    }
  }

  /** Stores a PNG, once however often it comes, and returns its name within the trace, also if it was lost. */
  async storePicture(png: Uint8Array): Promise<string> {
    const name = `files/${createHash('sha256').update(png).digest('hex')}.png`;
    const path = join(this.dir, name);
    if (this.#journal.removed) this.#lose('its journal was removed').files++;
    else if (!existsSync(path))
      await writeWhole(path, png).catch((error: unknown) => this.#lose(reasonOf(error)).files++);
    return name;
  }

  /** The same for a file too large to hold in memory. Undefined if it was lost. */
  async storeCopy(path: string): Promise<{ file: string; bytes: number } | undefined> {
    const partial = partialPath(join(this.dir, 'files/copy'));
    try {
      await copyFile(path, partial, constants.COPYFILE_FICLONE);
      const hash = createHash('sha256');
      for await (const chunk of createReadStream(partial)) hash.update(chunk as Buffer);
      const file = `files/${hash.digest('hex')}${extname(path).toLowerCase()}`;
      const { size } = await stat(partial);
      await rename(partial, join(this.dir, file));
      return { file, bytes: size };
    } catch (error) {
      await rm(partial, { force: true }).catch(() => {});
      this.#lose(reasonOf(error)).files++;
      return undefined;
    }
  }

  [Symbol.dispose](): void {
    this.#journal[Symbol.dispose]();
  }

  #write({ type, ...rest }: TraceLine): void {
    this.#journal.append(JSON.stringify({ type, run: this.run, ...rest }));
  }

  /** Only a new step makes the folder again. Whoever removes it as the session ends wants it gone. */
  #startAgain({ type }: TraceLine): void {
    const reason = 'its journal was removed';
    const gap = this.#lose(reason);
    gap.steps = gap.steps.concat(this.#steps.splice(0));
    if (type !== 'call') throw new Error(reason);
    const old = this.#journal;
    [this.#journal, this.#hasSession] = [new Journal(this.dir), false];
    old[Symbol.dispose]();
  }

  #lose(reason: string): Gap {
    this.#losses++;
    if (this.#gap) return this.#gap;
    this.#gaps.push((this.#gap = { reason, steps: [], files: 0, lines: 0 }));
    attempt(() => writeFileSync(join(this.dir, gapMarkerName(this.run)), ''));
    return this.#gap;
  }

  #recordGap(): void {
    if (!this.#gap) return;
    this.#write({ type: 'gap', time: new Date().toISOString(), ...this.#gap, steps: [...new Set(this.#gap.steps)] });
    this.#gap = undefined;
    attempt(() => rmSync(join(this.dir, gapMarkerName(this.run))));
  }
}

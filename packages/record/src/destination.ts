import { randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { open, realpath, rm, stat, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { fileError, printable, ShotboxError, writeWhole } from '@shotbox/core/internal';

/** Whoever a recording is for. It may have fewer rights than this process, or another view of the files. */
export interface Owner {
  cwd: string;
  /** Makes a file and its folders, with the owner's rights. */
  write(path: string, content: string): Promise<void>;
  /** Prefixes, such as `/proc/PID/root`, under which the owner's paths may be found if they are not ours. */
  roots?(): string[];
}

/** An empty file beside the video's place, and its folder. Both are held open, so no later change of a path misleads. */
export interface Destination extends AsyncDisposable {
  folder: FileHandle;
  file: FileHandle;
  /** The names in that folder: the file's now, and once it is finished. */
  partialName: string;
  name: string;
  /** Removes the empty file. */
  abandon(): Promise<void>;
}

/** A name in a folder that is held open. */
export function within(folderDescriptor: number, name: string): string {
  return `/proc/self/fd/${folderDescriptor}/${name}`;
}

async function hold(folderPath: string, name: string): Promise<[FileHandle, FileHandle] | undefined> {
  const folder = await open(folderPath, constants.O_DIRECTORY).catch(() => undefined);
  if (!folder) return undefined;
  const file = await open(within(folder.fd, name), constants.O_RDWR | constants.O_NOFOLLOW).catch(() => undefined);
  if (file && (await file.stat()).isFile()) return [folder, file];
  await Promise.all([folder.close(), file?.close()]);
  return undefined;
}

/**
 * The finisher must write the video when its owner may be long gone, yet never where the owner could not. So the owner
 * makes a file with a name that nobody could guess, and the folder in which that turns up is the one to use.
 */
export async function reserve(out: string, owner: Owner = { cwd: '.', write: writeWhole }): Promise<Destination> {
  const asked = resolve(owner.cwd, out);
  const target = await realpath(asked).catch(() => asked);
  const old = await stat(target).catch(() => undefined);
  if (old && !old.isFile()) {
    throw new ShotboxError(
      'file',
      `cannot write ${printable(out)}: it is ${old.isDirectory() ? 'a folder' : 'no plain file'}`,
    );
  }
  const [name, partialName] = [basename(target), `.shotbox-${randomBytes(12).toString('hex')}.part`];
  if (Buffer.byteLength(name) > 255) throw fileError('write', out, { code: 'ENAMETOOLONG' });
  const partialPath = join(dirname(target), partialName);
  await owner.write(partialPath, '').catch(async (thrown: unknown) => {
    // An owner may be killed between making the file and saying so.
    await rm(partialPath, { force: true }).catch(() => {});
    const { code, headline, details } = ShotboxError.from(thrown);
    throw new ShotboxError(
      code,
      headline.replaceAll(printable(partialPath), () => printable(out)),
      { details },
    );
  });
  for (const root of ['', ...(owner.roots?.() ?? [])]) {
    const held = await hold(root + dirname(target), partialName);
    if (!held) continue;
    const [folder, file] = held;
    if (old) await file.chmod(old.mode).catch(() => {});
    return {
      folder,
      file,
      partialName,
      name,
      abandon: () => rm(within(folder.fd, partialName), { force: true }),
      async [Symbol.asyncDispose]() {
        await Promise.all([folder.close(), file.close()]);
      },
    };
  }
  throw new ShotboxError('file', `cannot write ${printable(out)}: the session does not see that folder`);
}

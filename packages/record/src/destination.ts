import { randomBytes } from 'node:crypto';
import { constants } from 'node:fs';
import { access, lstat, open, realpath, rm, type FileHandle } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { errnoOf, fileError, printable, ShotboxError, writeWhole } from '@shotbox/core/internal';

/** Whoever a recording is for. It may have fewer rights than this process, or another view of the files. */
export interface Owner {
  cwd: string;
  /** Makes a file and its folders, with the owner's rights. */
  write(path: string, content: string): Promise<void>;
  /** For a confined owner: prefixes, such as `/proc/PID/root`, under one of which its paths are as it sees them. */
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
  // Following a link for a confined owner would tell it about files that it cannot see.
  const target = owner.roots ? asked : await realpath(asked).catch(() => asked);
  const [name, partialName] = [basename(target), `.shotbox-${randomBytes(12).toString('hex')}.part`];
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
  for (const root of owner.roots?.() ?? ['']) {
    const held = await hold(root + dirname(target), partialName);
    if (!held) continue;
    const [folder, file] = held;
    const destination: Destination = {
      folder,
      file,
      partialName,
      name,
      abandon: () => rm(within(folder.fd, partialName), { force: true }),
      async [Symbol.asyncDispose]() {
        await Promise.all([folder.close(), file.close()]);
      },
    };
    await checkReplaceable(destination).catch(async (error: unknown) => {
      await using _held = destination;
      await destination.abandon();
      throw fileError('write', out, error);
    });
    return destination;
  }
  throw new ShotboxError('file', `cannot write ${printable(out)}: the session does not see that folder`);
}

/** Finds out now, and not at the end, whether what has the name can be replaced. The video takes over its mode. */
async function checkReplaceable({ folder, file, name }: Destination): Promise<void> {
  const path = within(folder.fd, name);
  const old = await lstat(path).catch((error: unknown) =>
    errnoOf(error) === 'ENOENT' ? undefined : Promise.reject(error),
  );
  if (!old || old.isSymbolicLink()) return;
  if (!old.isFile()) throw new Error(`it is ${old.isDirectory() ? 'a folder' : 'no plain file'}`);
  // A sandbox may have this one file mounted read-only, which would not stop a rename from outside it.
  await access(path, constants.W_OK).catch((error: unknown) =>
    errnoOf(error) === 'EROFS' ? Promise.reject(error) : undefined,
  );
  await file.chmod(old.mode & 0o777).catch(() => {});
}

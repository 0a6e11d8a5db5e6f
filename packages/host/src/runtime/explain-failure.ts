// What is added to an answer of no: the programs' last output, and a picture of the screen.
import { Deadline, messageOf, printable, ShotboxError } from '@shotbox/core/internal';
import { encodePng } from '@shotbox/pixels';
import type { Files, Request } from '@shotbox/protocol/internal';
import type { HostContext } from './context.js';

const failurePictureMs = 3000;

/** An error that comes up through a nested call is explained once. */
const explained = new WeakSet<ShotboxError['details']>();

/** Leaves a picture of the screen as it is, and returns the line that says where. */
export async function leaveFailurePicture({ screen }: HostContext, files: Files, path: string): Promise<string> {
  try {
    using deadline = new Deadline({ timeoutMs: failurePictureMs }, 'the screen was not captured');
    const { bitmap } = await deadline.race(screen.display.capture());
    await deadline.race(files.write(path, await encodePng(bitmap)));
    return `picture: ${printable(path)}`;
  } catch (error) {
    return `no picture: ${messageOf(error)}`;
  }
}

export async function explainFailure(
  host: HostContext,
  error: ShotboxError,
  request: Request,
  files: Files,
): Promise<ShotboxError> {
  if (error.exitStatus !== 1 || explained.has(error.details)) return error;
  const path = request.failed ?? host.seal.env.SHOTBOX_FAILED;
  const picture = path ? [await leaveFailurePicture(host, files, path)] : [];
  const fuller = error.withDetails(...(error.code === 'timeout' ? host.programs.lastWords() : []), ...picture);
  explained.add(fuller.details);
  return fuller;
}

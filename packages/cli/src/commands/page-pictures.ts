import { constants } from 'node:os';
import { capturePages, type PageOptions, type PageResult } from '@shotbox/browser';
import { describePicture, pictureNames } from '@shotbox/browser/internal';
import { warn, type Input, type Outcome } from '@shotbox/command-line/internal';
import { printable, quote, ShotboxError, writeWhole, type Size } from '@shotbox/core/internal';

interface PageInput extends PageOptions {
  out: string;
  urls: string[];
  session?: string;
}

const endingSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The screen of the session that was named, or that this command runs in. */
async function sessionScreen(name: string | undefined): Promise<Size | undefined> {
  if (name === undefined && !process.env.SHOTBOX_SOCKET) return undefined;
  await using session = await (await import('@shotbox/session')).Session.attach(name);
  return session.screen;
}

/** The results, or the exit status if a signal came first. Either way the browser and its scratch home are gone. */
async function untilSignalled(urls: string[], options: PageOptions): Promise<PageResult[] | number> {
  const interruption = new AbortController();
  let status: number | undefined;
  const onSignal = (signal: NodeJS.Signals): void => {
    status = 128 + constants.signals[signal];
    interruption.abort();
  };
  for (const signal of endingSignals) process.on(signal, onSignal);
  try {
    return await capturePages(urls, { ...options, signal: interruption.signal });
  } catch (error) {
    if (status === undefined) throw error;
    return status;
  } finally {
    for (const signal of endingSignals) process.off(signal, onSignal);
  }
}

async function save({ requested, picture, error }: PageResult, path: string) {
  if (error) {
    warn(error.message);
    return { data: { requested, error: error.message }, lines: [], status: error.exitStatus };
  }
  const { png, ...facts } = picture;
  await writeWhole(path, png);
  return {
    data: { requested, path, bytes: png.length, ...facts },
    lines: [`${printable(path)}: ${describePicture(picture)}`],
    status: picture.waitMet === false ? 1 : 0,
  };
}

export async function savePages(input: Input): Promise<Outcome> {
  const { out, urls, session, ...options } = input as Input & PageInput;
  const toFile = /\.png$/i.test(out);
  if (/^[a-z]+:\/\//i.test(out))
    throw new ShotboxError('bad-input', `OUT.png or OUTDIR comes first, not ${quote(out)}`);
  if (toFile && urls.length > 1) {
    throw new ShotboxError('bad-input', `${printable(out)} cannot hold ${urls.length} pages: give a folder`);
  }
  if (/\.(jpe?g|webp|gif|pdf)$/i.test(out))
    throw new ShotboxError('bad-input', `pictures are PNG, which ${quote(out)} is not`);

  const results = await untilSignalled(urls, { ...(await sessionScreen(session)), ...options });
  if (typeof results === 'number') return { status: results };
  if (toFile && results[0]?.error) throw results[0].error;
  const paths = toFile ? [out] : pictureNames(results).map((name) => `${out.replace(/\/$/, '')}/${name}`);
  const saved = await Promise.all(results.map((result, index) => save(result, paths[index]!)));
  return {
    data: toFile ? saved[0]?.data : saved.map(({ data }) => data),
    text: saved.flatMap(({ lines }) => lines).join('\n'),
    status: Math.max(...saved.map(({ status }) => status)),
  };
}

import type { PageOptions } from '@shotbox/browser';
import { describePicture, namesOnePicture, savePages, type SavedPage } from '@shotbox/browser/internal';
import { Interruption, warn, type Input, type Outcome } from '@shotbox/command-line/internal';
import { printable, type Size } from '@shotbox/core/internal';
import { socketVariable } from '@shotbox/session/internal';

interface PageInput extends PageOptions {
  out: string;
  urls: string[];
  session?: string;
}

/** The screen of the session that was named, or that this command runs in. */
async function sessionScreen(name: string | undefined): Promise<Size | undefined> {
  if (name === undefined && !process.env[socketVariable]) return undefined;
  await using session = await (await import('@shotbox/session')).Session.attach(name);
  return session.screen;
}

function report({ requested, path, picture, error }: SavedPage) {
  if (error) {
    warn(error.message);
    return { data: { requested, error: error.message }, lines: [], status: error.exitStatus };
  }
  const { png, ...facts } = picture;
  return {
    data: { requested, path, bytes: png.length, ...facts },
    lines: [`${printable(path)}: ${describePicture(picture)}`],
    status: picture.waitMet === false ? 1 : 0,
  };
}

export async function runPage(input: Input): Promise<Outcome> {
  const { out, urls, session, ...given } = input as Input & PageInput;
  const options = { ...(await sessionScreen(session)), ...given };
  using interruption = new Interruption();
  const pages = await interruption.during((signal) => savePages(out, urls, { ...options, signal }));
  if ('interrupted' in pages) return { status: pages.interrupted };
  const isOne = namesOnePicture(out);
  if (isOne && pages[0]?.error) throw pages[0].error;
  const reports = pages.map(report);
  return {
    data: isOne ? reports[0]?.data : reports.map(({ data }) => data),
    text: reports.flatMap(({ lines }) => lines).join('\n'),
    status: Math.max(...reports.map(({ status }) => status)),
  };
}

import { formatSize, printable, quote } from '@shotbox/core/internal';
import { problemKinds } from './problems.js';
import type { PagePicture } from './take.js';

const labels = {
  exceptions: 'uncaught',
  console: 'console error',
  asserts: 'failed assert',
  blocked: 'blocked',
  requests: 'failed request',
};

/** What a reader should know of a screenshot: a line about the page, and an indented one for each problem. */
export function describePicture(picture: Omit<PagePicture, 'png'> & { status?: number }): string {
  const { title, url, viewport, status = 200, errors = {} } = picture;
  const scale = viewport.deviceScale === 1 ? '' : ` at ${viewport.deviceScale}x`;
  const notes = [
    ...(status >= 400 ? [`the server answered with status ${status}`] : []),
    ...(picture.waitMet === false ? ['what was waited for did not come; the picture was taken anyway'] : []),
    ...(picture.cut ? ['the page is too large for one picture, which has only its start'] : []),
    ...(picture.stillLoading ? ['parts of the page were still loading, and may be missing from the picture'] : []),
    ...problemKinds.flatMap((kind) => {
      const { first = [], more = 0 } = errors[kind] ?? {};
      return [...first.map(printable), ...(more > 0 ? [`and ${more} more`] : [])].map(
        (text) => `${labels[kind]}: ${text}`,
      );
    }),
  ];
  const page = `${quote(title.slice(0, 200))} ${printable(url.slice(0, 300))}`;
  return [`${formatSize(picture)}, viewport ${formatSize(viewport)}${scale}, ${page}`, ...notes].join('\n  ');
}

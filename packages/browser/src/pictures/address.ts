import { existsSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { quote, ShotboxError } from '@shotbox/core/internal';

/** The URL for what people type: a whole one, `localhost:3000/about`, or with `files`, the path of a file. */
export function addressOf(typed: string, { files }: { files: boolean }): string {
  const text = typed.trim();
  if (files && existsSync(text)) return pathToFileURL(text).href;
  const [, path = '', rest = ''] = /^([^?#]*)(.*)$/s.exec(text) ?? [];
  if (files && existsSync(path) && statSync(path).isFile()) return new URL(rest, pathToFileURL(path)).href;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+([/?#]|$))/i.test(text);
  const looksLikePath = /^[./~]|^[^/:]+\.(html?|svg)$/i.test(path);
  const address = hasScheme ? text : `http://${text}`;
  if (!looksLikePath && URL.canParse(address)) return new URL(address).href;
  const details = ['give one such as http://localhost:3000/'];
  throw new ShotboxError('bad-input', `${quote(typed)} is not a URL${files ? ' or a file' : ''}`, { details });
}

/** A file name for each page that keeps their order, and says which it is: `02-localhost-3000-about.png`. */
export function pictureNames(pages: readonly { requested: string }[]): string[] {
  const digits = Math.max(2, String(pages.length).length);
  return pages.map(({ requested }, index) => {
    const { protocol, host, pathname, search } = new URL(requested);
    const place = protocol === 'file:' ? pathname.split('/').at(-1)! : host + pathname + search;
    const words = place.slice(0, 80).match(/[\w.]+/g) ?? [];
    return `${[String(index + 1).padStart(digits, '0'), ...words].join('-')}.png`;
  });
}

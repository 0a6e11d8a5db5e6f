import { withoutColon } from '@shotbox/a11y/internal';

export const oneLine = (text: string): string => text.replaceAll(/\s+/g, ' ').trim();

/** Without the colon, the ellipsis or the star of a required field that people leave out, or add. */
export const bareName = (name: string): string =>
  withoutColon(oneLine(name).replace(/(?<=[\p{L}:)]) ?\*$/u, '')).replace(/\s?(?:\.{3}|…)$/, '');

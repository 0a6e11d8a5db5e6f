// A spin button reads what is typed by its program's locale, where a point may group thousands or be dropped.
import type { A11yNode } from '@shotbox/a11y/internal';

/** The decimal mark that a spin button shows, if its value tells that mark from one that groups thousands. */
export function decimalMarkOf({ role, text = '', value }: A11yNode): string | undefined {
  const [, whole, mark, fraction] = /(\d[\d.,'’\s]*)([.,])(\d+)\D*$/.exec(text) ?? [];
  if (role !== 'spin button' || !value || mark === undefined) return undefined;
  const digits = whole!.replaceAll(/\D/g, '');
  const distance = (reading: string): number => Math.abs(Number(reading) - Math.abs(value.current));
  const isDecimal = fraction!.length !== 3 || distance(`${digits}.${fraction}`) <= distance(digits + fraction!);
  return isDecimal ? mark : mark === '.' ? ',' : '.';
}

/** Text that is a plain decimal number, as that spin button writes it. */
export function withDecimalMarkOf(node: A11yNode, text: string): string {
  return /^[+-]?\d*\.\d+$/.test(text) ? text.replace('.', decimalMarkOf(node) ?? '.') : text;
}

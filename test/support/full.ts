// What only `scripts/test --full` runs. Any other run does not define it, and so reports no skips.
export const isFull = process.env.SHOTBOX_TEST_FULL === '1';

/** The rows that `--full` adds to a table: `test.each([first, ...fullOnly(second, third)])`. */
export function fullOnly<const Row>(...rows: Row[]): Row[] {
  return isFull ? rows : [];
}

/** `test.each(inFull)(name, body)` is a test of `--full` in a file whose other tests are in every run. */
export const inFull = fullOnly<[]>([]);

// tmux's control mode: commands go in as lines, each answer comes back between `%begin` and `%end` or `%error`, and
// notifications come between answers.

/** One argument of a tmux command, in which nothing is expanded. */
export function tmuxWord(text: string): string {
  const escape = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`;
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replaceAll(/[^\w ]/g, escape)}"`;
}

/** The bytes of an `%output` notification, which has control characters and backslashes in octal. */
export function unescapeOutput(escaped: string): Buffer {
  const bytes = Buffer.from(escaped, 'latin1');
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] !== 0x5c) bytes[length++] = bytes[at]!;
    else bytes[length++] = ((bytes[++at]! & 7) << 6) | ((bytes[++at]! & 7) << 3) | (bytes[++at]! & 7);
  }
  return bytes.subarray(0, length);
}

export type ControlMessage =
  | { notification: string }
  | {
      lines: string[];
      failed: boolean;
      /** False for the command that the client was started with, and for a hook's. */
      fromInput: boolean;
    };

/** Finds the messages in a client's output, however it was cut. A notification has one character a byte. */
export class ControlReader {
  #rest = '';
  #answer: { guard: string; lines: string[] } | undefined;

  *read(chunk: Buffer): Generator<ControlMessage> {
    const lines = chunk.toString('latin1').split('\n');
    lines[0] = this.#rest + lines[0]!;
    this.#rest = lines.pop()!;
    for (const line of lines) {
      const answer = this.#answer;
      if (!answer) {
        if (line.startsWith('%begin ')) this.#answer = { guard: line.slice('%begin '.length), lines: [] };
        else yield { notification: line };
      } else if (line === `%end ${answer.guard}` || line === `%error ${answer.guard}`) {
        this.#answer = undefined;
        yield { lines: answer.lines, failed: line.startsWith('%error'), fromInput: !answer.guard.endsWith(' 0') };
      } else answer.lines.push(Buffer.from(line, 'latin1').toString());
    }
  }
}

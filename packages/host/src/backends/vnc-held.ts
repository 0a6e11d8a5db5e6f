// Follows what a VNC viewer sends (RFC 6143, section 7.5), to know what it holds down. Neither x11vnc nor wayvnc lets go
// of all that when a viewer leaves.
const [keyEvent, pointerEvent, qemuEvent] = [4, 5, 255];

/** For each type of message: the length of its fixed part, and of what follows that. The last five are extensions. */
const lengths: Record<number, [fixed: number, rest?: (head: Buffer) => number]> = {
  0: [20],
  2: [4, (head) => 4 * head.readUInt16BE(2)],
  3: [10],
  [keyEvent]: [8],
  [pointerEvent]: [6],
  // The length is negative for the extended clipboard.
  6: [8, (head) => Math.abs(head.readInt32BE(4))],
  150: [10],
  248: [9, (head) => head[8]!],
  250: [4],
  251: [8, (head) => 16 * head[6]!],
  [qemuEvent]: [12],
};

export class ViewerHeld {
  /** The message that undoes each press. */
  readonly #releases = new Map<string, Buffer>();
  #unread = Buffer.alloc(0);
  /** At first the one byte of ClientInit. Infinite after a message that is not known, whose end cannot be found. */
  #toSkip = 1;

  /** Takes all that the viewer sends after the security handshake. */
  read(chunk: Buffer): void {
    let bytes = Buffer.concat([this.#unread, chunk]);
    for (;;) {
      const skipped = Math.min(this.#toSkip, bytes.length);
      [bytes, this.#toSkip] = [bytes.subarray(skipped), this.#toSkip - skipped];
      if (bytes.length === 0) break;
      const [fixed, rest] = lengths[bytes[0]!] ?? [];
      if (fixed !== undefined && bytes.length < fixed) break;
      this.#toSkip = fixed === undefined ? Infinity : fixed + (rest?.(bytes) ?? 0);
      this.#note(Buffer.from(bytes.subarray(0, fixed ?? 0)));
    }
    this.#unread = bytes;
  }

  /** The messages that let go of it all, last first. None if the server would take them for the rest of another. */
  releases(): Buffer {
    const isBetweenMessages = this.#toSkip === 0 && this.#unread.length === 0;
    return Buffer.concat(isBetweenMessages ? [...this.#releases.values()].reverse() : []);
  }

  #note(message: Buffer): void {
    const type = message[0];
    if (type !== keyEvent && type !== pointerEvent && type !== qemuEvent) return;
    const name = type === pointerEvent ? 'buttons' : `${type} ${message.readUInt32BE(message.length - 4)}`;
    const downAt = type === qemuEvent ? 3 : 1;
    if (message[downAt] === 0) this.#releases.delete(name);
    else this.#releases.set(name, message.fill(0, downAt, downAt + 1));
  }
}

// Touching a screenful of fresh memory takes many times as long as filling it, so screenshot buffers are reused.
const lent = new WeakSet<ArrayBufferLike>();
/** Held weakly, so that an idle process keeps none. */
let spares: WeakRef<ArrayBufferLike>[] = [];
const maxSpares = 12;

/** An uninitialised buffer. Recycling it is optional. */
export function spareBuffer(length: number): Buffer {
  const spare = spares.findLast((each) => each.deref()?.byteLength === length);
  spares = spares.filter((each) => each !== spare);
  const memory = spare?.deref() ?? Buffer.allocUnsafeSlow(length).buffer;
  lent.add(memory);
  return Buffer.from(memory);
}

/** Promises that nothing will read these bytes again. It does nothing unless they came from `spareBuffer`. */
export function recycle({ buffer }: Uint8Array): void {
  if (lent.delete(buffer)) spares = [...spares.slice(1 - maxSpares), new WeakRef(buffer)];
}

/** While it is up, the relay gives keys to one program alone, whoever sway thinks has the keyboard. */
export class KeyFence {
  #raised: { pid: number; caught: boolean } | undefined;

  /** `caught` says whether a key was kept from another program. */
  raise(pid: number): Disposable & { readonly caught: boolean } {
    return (this.#raised = Object.assign(
      { pid, caught: false },
      { [Symbol.dispose]: () => (this.#raised = undefined) },
    ));
  }

  /** Whether a key press must be kept from this program. */
  stops(pid: number): boolean {
    if (!this.#raised || this.#raised.pid === pid) return false;
    return (this.#raised.caught = true);
  }
}

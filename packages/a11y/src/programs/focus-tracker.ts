import type { Deadline } from '@shotbox/core/internal';
import { atspi, isNull, methods } from '../atspi/protocol.js';
import type { Address } from '../bus/connection.js';
import type { Incoming } from '../bus/decode.js';
import { states, type A11yNode } from '../model/node.js';
import type { Programs } from './programs.js';

/** How far inside a node its hidden parts lie. */
const maxLevels = 4;

function isAddress(value: unknown): value is Address {
  return Array.isArray(value) && typeof value[0] === 'string' && typeof value[1] === 'string';
}

/**
 * The focus can go to a part that is nobody's child, such as the button inside a GTK 3 combo box. Only its event tells
 * of that, so the last such event is kept.
 */
export class FocusTracker {
  readonly #programs: Programs;
  #holder: Address | undefined;

  constructor(programs: Programs) {
    this.#programs = programs;
  }

  handleSignal(signal: Incoming): void {
    if (signal.member !== 'StateChanged') return;
    const [state, gained] = signal.body();
    if (state !== 'focused') return;
    if (gained) this.#holder = [signal.sender, signal.path];
    else if (this.#holder?.[0] === signal.sender && this.#holder[1] === signal.path) this.#holder = undefined;
  }

  /** The nodes, in which the combo box that holds the part with the focus has it, if no node did. */
  async withFocus(nodes: A11yNode[], deadline: Deadline): Promise<A11yNode[]> {
    const holder = this.#holder;
    if (!holder || nodes.some((node) => node.states.includes('focused'))) return nodes;
    const boxes = nodes.filter(({ role, id }) => role === 'combo box' && id.startsWith(`${holder[0]}/`));
    const program = boxes.length > 0 ? await deadline.race(this.#programs.at(holder[0])) : undefined;
    const outcome = await program?.withCalls(deadline, async (calls) => {
      let part = holder;
      for (let level = 0; level < maxLevels; level++) {
        const parent = await calls.ask(part, methods.property, atspi('Accessible'), 'Parent');
        if (!isAddress(parent) || isNull(parent)) return undefined;
        const box = boxes.find(({ id }) => id === parent.join(''));
        if (box) return box;
        part = parent;
      }
      return undefined;
    });
    const box = outcome && 'result' in outcome ? outcome.result : undefined;
    if (!box) return nodes;
    const focused = states.filter(
      (state) => box.states.includes(state) || state === 'focusable' || state === 'focused',
    );
    return nodes.with(box.index, { ...box, states: focused });
  }
}

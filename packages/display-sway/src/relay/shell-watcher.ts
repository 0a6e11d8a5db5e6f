import { sameRect, type Rect } from '@shotbox/core/internal';
import { encode, type Message } from '../wire/framing.js';
import { opcodeOf, type FullName, type Interface } from '../wire/protocol.js';
import { tagOf, type ShellListener, type ShellSurface } from './shell.js';

const maximizedState = 1;

function readRect(message: Message): Rect {
  return { x: message.int(), y: message.int(), width: message.int(), height: message.int() };
}

/** Follows one program's windows. Its two methods return what to send in a message's place, if not the message. */
export class ShellWatcher {
  readonly #kinds: Map<number, Interface>;
  readonly #listener: ShellListener;
  readonly #newSurface: () => ShellSurface;
  /** By the id of each object that stands for it: its `wl_surface`, its `xdg_surface` and its role. */
  readonly #surfaces = new Map<number, ShellSurface>();
  /** Those that their next commit will change, and whether they are then shown. */
  readonly #pending = new WeakMap<ShellSurface, boolean>();
  readonly #geometries = new WeakMap<ShellSurface, Rect>();

  constructor(kinds: Map<number, Interface>, listener: ShellListener, newSurface: () => ShellSurface) {
    this.#kinds = kinds;
    this.#listener = listener;
    this.#newSurface = newSurface;
  }

  get surfaces(): ShellSurface[] {
    return [...new Set(this.#surfaces.values())].filter(({ role }) => role);
  }

  surfaceOf(id: number): ShellSurface | undefined {
    return this.#surfaces.get(id);
  }

  forget(id: number): void {
    this.#surfaces.delete(id);
  }

  request(name: FullName<'requests'>, message: Message): Buffer | undefined {
    if (name === 'xdg_wm_base.get_xdg_surface') {
      const surface = this.#newSurface();
      this.#name(message.uint(), 'xdg_surface', surface);
      this.#surfaces.set(message.uint(), surface);
      return undefined;
    }
    const surface = this.#surfaces.get(message.object);
    if (!surface) return undefined;
    switch (name) {
      case 'xdg_surface.get_toplevel': {
        surface.role = 'toplevel';
        const id = this.#name(message.uint(), 'xdg_toplevel', surface);
        const tag = encode(id, opcodeOf('xdg_toplevel', 'requests', 'set_app_id'), tagOf(surface));
        return Buffer.concat([message.bytes, tag]);
      }
      case 'xdg_toplevel.set_app_id':
        this.#change(surface, { appId: message.string() });
        return encode(message.object, message.opcode, tagOf(surface));
      case 'xdg_surface.get_popup':
        this.#name(message.uint(), 'xdg_popup', surface);
        this.#change(surface, { role: 'popup', parent: this.#surfaces.get(message.uint()) });
        break;
      case 'xdg_toplevel.set_parent':
        this.#change(surface, { parent: this.#surfaces.get(message.uint()) });
        break;
      case 'xdg_toplevel.set_maximized':
      case 'xdg_toplevel.unset_maximized':
        this.#listener.maximizeAsked(surface, name === 'xdg_toplevel.set_maximized');
        break;
      case 'xdg_toplevel.destroy':
      case 'xdg_popup.destroy':
        this.#change(surface, { role: undefined, shown: false });
        break;
      case 'xdg_surface.set_window_geometry': {
        // Some toolkits repeat it with every frame.
        const geometry = readRect(message);
        const last = this.#geometries.get(surface);
        if (last && sameRect(geometry, last)) break;
        this.#geometries.set(surface, geometry);
        this.#pending.set(surface, this.#pending.get(surface) ?? surface.shown);
        break;
      }
      case 'wl_surface.attach': {
        const shown = message.uint() !== 0;
        if (shown !== surface.shown || this.#pending.has(surface)) this.#pending.set(surface, shown);
        break;
      }
      case 'wl_surface.commit':
        if (!this.#pending.has(surface)) break;
        this.#change(surface, { shown: this.#pending.get(surface), geometry: this.#geometries.get(surface) });
        this.#pending.delete(surface);
        break;
      default:
    }
    return undefined;
  }

  event(name: FullName<'events'>, message: Message): Buffer | undefined {
    const surface = this.#surfaces.get(message.object);
    if (!surface) return undefined;
    if (name === 'xdg_popup.popup_done') this.#change(surface, { box: undefined });
    if (name === 'xdg_popup.configure') this.#change(surface, { box: readRect(message) });
    if (name !== 'xdg_toplevel.configure' || !surface.maximized) return undefined;
    const [width, height, states] = [message.int(), message.int(), message.array()];
    return encode(message.object, message.opcode, width, height, Uint32Array.of(...states, maximizedState));
  }

  #name(id: number, kind: Interface, surface: ShellSurface): number {
    this.#kinds.set(id, kind);
    this.#surfaces.set(id, surface);
    return id;
  }

  #change(surface: ShellSurface, facts: Partial<ShellSurface>): void {
    Object.assign(surface, facts);
    this.#listener.changed();
  }
}

import type { Message } from '../wire/framing.js';
import type { FullName } from '../wire/protocol.js';

/** What one program holds that keeps input from the others. */
export class Claims {
  /** The ids of its popups that have a grab. */
  readonly popups = new Set<number>();
  /** The ids of its locks and confinements of the pointer that are in force. */
  readonly constraints = new Set<number>();
  /** The id of its `wl_surface` that has the keyboard. */
  keyboardSurface: number | undefined;

  /** Takes note of a request or an event, and leaves its arguments unread. */
  see(name: FullName<'requests'> | FullName<'events'>, { object, bytes }: Message): void {
    switch (name) {
      case 'xdg_popup.grab':
        this.popups.add(object);
        break;
      case 'xdg_popup.popup_done':
      case 'xdg_popup.destroy':
        this.popups.delete(object);
        break;
      case 'zwp_locked_pointer_v1.locked':
      case 'zwp_confined_pointer_v1.confined':
        this.constraints.add(object);
        break;
      case 'zwp_locked_pointer_v1.unlocked':
      case 'zwp_locked_pointer_v1.destroy':
      case 'zwp_confined_pointer_v1.unconfined':
      case 'zwp_confined_pointer_v1.destroy':
        this.constraints.delete(object);
        break;
      case 'wl_keyboard.enter':
        // After the header and a serial.
        this.keyboardSurface = bytes.readUInt32LE(12);
        break;
      case 'wl_keyboard.leave':
        this.keyboardSurface = undefined;
        break;
      case 'wl_surface.destroy':
        if (object === this.keyboardSurface) this.keyboardSurface = undefined;
        break;
      default:
    }
  }
}

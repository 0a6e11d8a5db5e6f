import type { Grab, Grabs } from '@shotbox/core/internal';
import type { Guest } from '@shotbox/display-x11/internal';
import type { Link } from '../relay/link.js';
import type { Relay } from '../relay/relay.js';
import { firstPopupId } from '../windows/survey.js';
import type { SwayWindows } from '../windows/windows.js';

/** A popup's grab takes both devices. A launcher's or a locker's surface is no window, and keeps the keyboard. */
function claimsOf(links: Link[]): Grabs {
  const found: Grabs = {};
  for (const link of links) {
    const { pid, claims } = link;
    const popup = link.surfaceOf([...claims.popups].at(-1));
    if (popup) {
      const grab = { pid, windowId: firstPopupId + popup.serial };
      return { pointer: grab, keyboard: grab };
    }
    if (claims.constraints.size > 0) found.pointer = { pid, windowId: undefined };
    if (link.hasKeyboard && !link.surfaceOf(claims.keyboardSurface)) found.keyboard = { pid, windowId: undefined };
  }
  return found;
}

/** An X program's grab takes only the input that sway gives to Xwayland. */
export async function activeGrabs(
  { relay, guest, windows }: { relay: Relay; guest: Guest | undefined; windows: SwayWindows },
  windowId: number | undefined,
): Promise<Grabs> {
  const [links, inX] = await Promise.all([relay.links(), guest?.keyboard.grabs.grabs()]);
  const found = claimsOf(links);
  if (!inX?.pointer && !inX?.keyboard) return found;
  const shown = (await windows.survey()).windows;
  const renamed = (grab: Grab): Grab => ({
    ...grab,
    windowId: (grab.windowId && shown.find(({ container }) => container.window === grab.windowId)?.id) || grab.windowId,
  });
  if (inX.pointer && !shown.find(({ id }) => id === windowId)?.shell) found.pointer ??= renamed(inX.pointer);
  if (inX.keyboard && !links.some((link) => link.hasKeyboard)) found.keyboard ??= renamed(inX.keyboard);
  return found;
}

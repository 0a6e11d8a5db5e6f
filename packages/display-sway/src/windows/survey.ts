// Puts together what sway, the relay and Xwayland each know of the windows.
import { rectOf, type DisplayWindow, type Point, type Popup } from '@shotbox/core/internal';
import type { Guest } from '@shotbox/display-x11/internal';
import { anchorOf, tagOf, type ShellSurface } from '../relay/shell.js';
import type { Container } from '../sway/ipc.js';

export interface SwayWindow extends DisplayWindow {
  container: Container;
  /** For a Wayland program's window. */
  shell: ShellSurface | undefined;
}

/** Both lists are front first. */
export interface Survey {
  windows: SwayWindow[];
  popups: Popup[];
}

type XScene = Awaited<ReturnType<Guest['scene']>>;

/** Keeps Wayland's popups clear of the numbers that sway gives to windows. X's own ids are far higher. */
export const firstPopupId = 0x100000;

function shadowOf({ geometry }: ShellSurface): { shadow: Point } {
  return { shadow: { x: geometry?.x ?? 0, y: geometry?.y ?? 0 } };
}

export function combine(containers: Container[], surfaces: ShellSurface[], x: XScene | undefined): Survey {
  const containerOf = (surface: ShellSurface | undefined): Container | undefined =>
    surface && containers.find(({ app_id }) => app_id === tagOf(surface));
  const containerOfX = (id: number | undefined): Container | undefined =>
    id === undefined ? undefined : containers.find(({ window }) => window === id);

  const windows = containers.flatMap((container): SwayWindow[] => {
    const shell = surfaces.find((surface) => tagOf(surface) === container.app_id);
    const xWindow = x?.windows.find(({ id }) => id === container.window);
    // Its program has already let go of it, and sway is about to.
    if (!shell && !xWindow) return [];
    const { id, name, rect, focused } = container;
    const apps = xWindow?.apps ?? (shell?.appId ? [shell.appId] : []);
    const parentId = (containerOf(shell?.parent) ?? containerOfX(xWindow?.parentId))?.id;
    const pid = (shell ?? xWindow)?.pid;
    const extra = shell
      ? shadowOf(shell)
      : { ...(xWindow?.modal && { modal: xWindow.modal }), ...(xWindow?.splash && { splash: xWindow.splash }) };
    return [{ id, title: name ?? '', apps, ...rectOf(rect), focused, pid, parentId, ...extra, container, shell }];
  });

  const popups = surfaces.toReversed().flatMap((surface): Popup[] => {
    const anchor = surface.role === 'popup' && surface.shown ? anchorOf(surface) : undefined;
    const owner = containerOf(anchor?.window);
    if (!anchor || !owner) return [];
    const place = { x: owner.rect.x + anchor.box.x, y: owner.rect.y + anchor.box.y };
    const id = firstPopupId + surface.serial;
    return [{ id, ...anchor.box, ...place, ...shadowOf(surface), ownerId: owner.id, pid: surface.pid }];
  });
  const xPopups = x?.popups.map((popup) => ({ ...popup, ownerId: containerOfX(popup.ownerId)?.id })) ?? [];
  return { windows, popups: [...xPopups, ...popups] };
}

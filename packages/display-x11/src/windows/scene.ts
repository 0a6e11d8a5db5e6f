// What is on the screen, asked of the server each time. That costs two round trips and can never be out of date.
import { grow, type Rect } from '@shotbox/core/internal';
import { unlessGone, type Connection } from '../wire/connection.js';
import { viewable, windowClass } from '../wire/protocol.js';

/** A window that is shown. Its box is in its parent's coordinates, and leaves out its border. */
export interface Surface extends Rect {
  id: number;
  borderWidth: number;
  visual: number;
  hasAlpha: boolean;
  /** It bypasses the window manager, as menus and tooltips do. */
  unmanaged: boolean;
}

export function outerBox(surface: Surface): Rect {
  return grow(surface, surface.borderWidth);
}

export async function surfaceOf(x: Connection, id: number): Promise<Surface | undefined> {
  const both = await unlessGone(Promise.all([x.ask('GetWindowAttributes', id), x.ask('GetGeometry', id)]));
  if (!both) return undefined;
  const [{ mapState, klass, visual, overrideRedirect }, { xPos, yPos, width, height, borderWidth, depth }] = both;
  if (mapState !== viewable || klass !== windowClass.inputOutput) return undefined;
  const box = { x: xPos + borderWidth, y: yPos + borderWidth, width, height };
  return { id, ...box, borderWidth, visual, hasAlpha: depth === 32, unmanaged: overrideRedirect !== 0 };
}

/** A window's children that are shown, back first. */
export async function surfacesIn(x: Connection, parent: number): Promise<Surface[]> {
  const { children = [] } = (await unlessGone(x.ask('QueryTree', parent))) ?? {};
  const surfaces = await Promise.all(children.map((id) => surfaceOf(x, id)));
  return surfaces.filter((surface) => surface !== undefined);
}

/** All that is shown inside a window, parents first, placed as the window itself is. */
export async function surfacesUnder(x: Connection, parent: Surface): Promise<Surface[]> {
  const children = await surfacesIn(x, parent.id);
  const placed = children.map((child) => ({ ...child, x: child.x + parent.x, y: child.y + parent.y }));
  return (await Promise.all(placed.map(async (child) => [child, ...(await surfacesUnder(x, child))]))).flat();
}

/** The child of the root that holds this window. */
export async function topLevelOf(x: Connection, id: number): Promise<number | undefined> {
  const parent = (await unlessGone(x.ask('QueryTree', id)))?.parent;
  if (!parent) return undefined;
  return parent === x.root ? id : topLevelOf(x, parent);
}

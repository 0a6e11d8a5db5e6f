// Sorts what is on the screen into windows and their popups.
import { intersect, rectOf, type DisplayWindow, type Popup } from '@shotbox/core/internal';
import type { Connection } from '../wire/connection.js';
import { readNumbers, readString } from '../wire/properties.js';
import { none, pointerRoot } from '../wire/protocol.js';
import { pidOf } from './program.js';
import { outerBox, surfacesIn, surfacesUnder, topLevelOf, type Surface } from './scene.js';

/** A child of the root, and the program's window in it. They differ only where a window manager adds frames. */
export interface TopLevel {
  surface: Surface;
  client: Surface;
  title: string;
  apps: string[];
  pid: number | undefined;
  transientFor: number | undefined;
  modal: boolean;
  splash: boolean;
}

/** Both lists are front first. */
export interface Survey {
  windows: (TopLevel & { focused: boolean })[];
  popups: (TopLevel & { ownerId: number | undefined })[];
}

/** A window manager marks the windows that it has framed with WM_STATE. */
async function clientIn(x: Connection, surface: Surface): Promise<Surface> {
  const isManaged = async ({ id }: Surface): Promise<boolean> => (await readNumbers(x, id, 'WM_STATE')).length > 0;
  if (surface.unmanaged || (await isManaged(surface))) return surface;
  const inside = await surfacesUnder(x, surface);
  return inside[(await Promise.all(inside.map(isManaged))).indexOf(true)] ?? surface;
}

async function describe(x: Connection, surface: Surface): Promise<TopLevel> {
  const client = await clientIn(x, surface);
  const [title, oldTitle, classes, [transientFor], states, types, pid] = await Promise.all([
    readString(x, client.id, '_NET_WM_NAME'),
    readString(x, client.id, 'WM_NAME'),
    readString(x, client.id, 'WM_CLASS'),
    readNumbers(x, client.id, 'WM_TRANSIENT_FOR'),
    readNumbers(x, client.id, '_NET_WM_STATE'),
    readNumbers(x, client.id, '_NET_WM_WINDOW_TYPE'),
    pidOf(x, client.id),
  ]);
  const apps = classes?.split('\0').filter(Boolean) ?? [];
  const modal = states.includes(x.atoms._NET_WM_STATE_MODAL);
  const splash = types.includes(x.atoms._NET_WM_WINDOW_TYPE_SPLASH);
  return {
    modal,
    splash,
    surface,
    client,
    title: (title || oldTitle)?.replace(/\0+$/, '') ?? '',
    apps,
    pid,
    transientFor,
  };
}

/** The child of the root that keys go to. */
export async function focusedTopLevel(x: Connection): Promise<number | undefined> {
  const { focus } = await x.ask('GetInputFocus');
  if (focus === none) return undefined;
  if (focus !== pointerRoot && focus !== x.root) return topLevelOf(x, focus);
  return (await x.ask('QueryPointer', x.root)).child || undefined;
}

function ownerOf(popup: TopLevel, all: TopLevel[], focused: number | undefined): TopLevel | undefined {
  const chain = new Set([popup]);
  for (const link of chain) {
    const parent = all.find(({ client }) => client.id === link.transientFor);
    if (parent?.surface.unmanaged === false) return parent;
    if (parent) chain.add(parent);
  }
  // Older toolkits do not say whose a menu is.
  const siblings = all.filter(({ surface, pid }) => !surface.unmanaged && pid === popup.pid);
  return siblings.find(({ surface }) => surface.id === focused) ?? siblings[0];
}

export async function survey(x: Connection): Promise<Survey> {
  const screen = rectOf({ width: x.screen.pixel_width, height: x.screen.pixel_height });
  const [surfaces, focused] = await Promise.all([surfacesIn(x, x.root), focusedTopLevel(x)]);
  // Toolkits keep helpers for grabs and drags mapped, but out of sight.
  const isHelper = (surface: Surface): boolean =>
    surface.unmanaged && (!intersect(surface, screen) || surface.width * surface.height === 1);
  const shown = surfaces.filter((surface) => !isHelper(surface)).reverse();
  const all = await Promise.all(shown.map((surface) => describe(x, surface)));

  const found: Survey = { windows: [], popups: [] };
  for (const topLevel of all) {
    const { surface, title } = topLevel;
    const owner = surface.unmanaged ? ownerOf(topLevel, all, focused) : undefined;
    // An unmanaged window with a title and no owner is all that its program shows, as with a splash screen or a game.
    if (surface.unmanaged && (owner || title === '')) found.popups.push({ ...topLevel, ownerId: owner?.client.id });
    else found.windows.push({ ...topLevel, focused: surface.id === focused });
  }
  return found;
}

export function windowsOf({ windows }: Survey): DisplayWindow[] {
  return windows.map(({ client, title, apps, focused, pid, transientFor, modal, splash }) => {
    const parentId = windows.find((other) => other.client.id === transientFor)?.client.id;
    return {
      id: client.id,
      title,
      apps,
      ...rectOf(client),
      focused,
      pid,
      parentId,
      ...(modal && { modal }),
      ...(splash && { splash }),
    };
  });
}

export function popupsOf({ popups }: Survey): Popup[] {
  return popups.map(({ surface, ownerId, pid }) => ({ id: surface.id, ...outerBox(surface), ownerId, pid }));
}

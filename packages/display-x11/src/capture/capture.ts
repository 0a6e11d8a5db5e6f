// The server keeps each window's pixels apart (Composite), but paints them on the screen with no regard for alpha, so a
// transparent margin, such as a GTK 4 popover's, comes out black. Screenshots are put together as a compositor would.
import {
  checkLimit,
  enclose,
  intersect,
  limits,
  rectOf,
  windowGone,
  type Frame,
  type Rect,
} from '@shotbox/core/internal';
import { outerBox, surfaceOf, surfacesIn } from '../windows/scene.js';
import type { Survey } from '../windows/survey.js';
import { findWindow } from '../windows/windows.js';
import type { Connection } from '../wire/connection.js';
import { none } from '../wire/protocol.js';
import { Canvas, layersOf } from './canvas.js';
import type { Pixmaps } from './pixmaps.js';

const desktop = [0, 0, 0, 1];
/** Shows beside a window whose menu reaches past its edge. Grey, so that the edges of white and of black both show. */
const backdrop = [0.8, 0.8, 0.8, 1];

export function keepWindowPixels(x: Connection): void {
  const automatic = 0;
  x.send('composite.RedirectSubwindows', x.root, automatic);
}

export async function captureScreen(x: Connection, pixmaps: Pixmaps, area: Rect): Promise<Frame> {
  const [surfaces, compositor] = await Promise.all([
    surfacesIn(x, x.root),
    x.ask('GetSelectionOwner', x.atoms._NET_WM_CM_S0),
  ]);
  const inView = surfaces.filter((surface) => intersect(outerBox(surface), area));
  const needsBlending = compositor === none && inView.some((surface) => surface.hasAlpha);
  const layers = needsBlending ? await layersOf(x, inView) : [];

  using pixmap = await pixmaps.create(area);
  using canvas = new Canvas(x, pixmap, area);
  canvas.drawScreen();
  for (const layer of layers) if (layer.hasAlpha) canvas.fill(desktop, outerBox(layer));
  for (const layer of layers) canvas.drawLayer(layer);
  return { bitmap: await pixmap.read(), bounds: area };
}

export async function captureWindow(x: Connection, pixmaps: Pixmaps, survey: Survey, id: number): Promise<Frame> {
  const { surface, client } = findWindow(survey, id);
  const popups = survey.popups.filter(({ ownerId }) => ownerId === id).map((popup) => popup.surface);
  const bounds = popups.map(outerBox).reduce(enclose, rectOf(client));
  checkLimit('the window', bounds.width * bounds.height, limits.picturePixels, 'pixels');
  const layers = await layersOf(x, [surface, ...popups.reverse()]);

  using pixmap = await pixmaps.create(bounds);
  using canvas = new Canvas(x, pixmap, bounds);
  canvas.fill(backdrop, bounds);
  for (const layer of layers) canvas.drawLayer(layer);
  const [stillShown, bitmap] = await Promise.all([surfaceOf(x, id), pixmap.read()]);
  if (!stillShown) throw windowGone(id);
  return { bitmap, bounds };
}

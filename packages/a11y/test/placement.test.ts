// The sizes are those that real programs and displays gave.
import { describe, expect, test } from 'vitest';
import { formatRect, parseRect, type DisplayWindow, type Point, type Popup } from '@shotbox/core/internal';
import { stateBit } from '../src/atspi/protocol.js';
import { standard, type Quirks } from '../src/atspi/quirks.js';
import type { RawNode } from '../src/atspi/raw-node.js';
import { emptyTree, type A11yNode } from '../src/model/node.js';
import type { Role } from '../src/model/roles.js';
import { chromium } from '../src/toolkits/chromium.js';
import { gtk3 } from '../src/toolkits/gtk3.js';
import { earlyGtk4 } from '../src/toolkits/gtk4-early.js';
import { qt } from '../src/toolkits/qt.js';
import { java } from '../src/toolkits/java.js';
import { Flattener } from '../src/tree/flatten.js';
import { matchWindows } from '../src/tree/match-windows.js';
import type { KnownFits } from '../src/tree/placement.js';

const pid = 7;
const noShadow = { x: 0, y: 0 };
const shown = (1 << stateBit.visible) | (1 << stateBit.showing);
let lastId = 0;

function raw(role: Role, name: string, box: string, children: RawNode[] = [], rest: Partial<RawNode> = {}): RawNode {
  const extents = box ? parseRect(box) : undefined;
  const fixed = { address: [':1', '/'], description: '', states: [shown, 0], hidden: false, popup: false } as const;
  return { id: String(++lastId), role, name, extents, children, ...fixed, ...rest };
}

function windowAt(box: string, shadow?: Point, title = 'W', id = 1): DisplayWindow {
  return { id, title, apps: [], focused: id === 1, pid, parentId: undefined, ...parseRect(box), shadow };
}

function popupAt(box: string, shadow?: Point): Popup {
  return { id: ++lastId, ownerId: 1, pid, ...parseRect(box), shadow };
}

/** Finds nodes by name. `popups` are front first. */
function read(
  quirks: Quirks,
  tops: RawNode[],
  windows: DisplayWindow[],
  popups: Popup[] = [],
  knownFits: KnownFits = new Map(),
): (name: string) => A11yNode {
  const scene = { screen: parseRect('1280x800'), windows, popups };
  const topLevels = matchWindows(tops, pid, scene, quirks);
  const tree = emptyTree();
  const flattener = new Flattener(tree, { name: 'program', pid, quirks, topLevels, knownFits }, scene, false);
  for (const topLevel of topLevels) flattener.add(topLevel);
  return (name) => tree.nodes.find((node) => node.name === name)!;
}

const frameWith = (frame: string, button: string): RawNode => raw('frame', 'W', frame, [raw('button', 'B', button)]);
const placeOf = ({ bounds }: A11yNode): string | undefined => bounds && formatRect(bounds);

describe('a window', () => {
  test.each<[string, Quirks, string, DisplayWindow, string, string]>([
    ['GTK 3 at scale 2', gtk3, '288x249+50+20', windowAt('576x498+100+40'), '71x34+255+71', '142x68+510+142'],
    ['GTK 4 at scale 2, in a border', earlyGtk4, '337x238', windowAt('694x496'), '37x24+217+51', '74x48+444+112'],
    ['a square GTK 4 one in a border', earlyGtk4, '300x300', windowAt('310x310'), '20x20+280+280', '20x20+285+285'],
    ['a tiny GTK 4 one at scale 2', earlyGtk4, '50x34', windowAt('120x88'), '20x20+5+5', '40x40+20+20'],
    ['Qt at scale 1.25', qt, '342x203', windowAt('428x254'), '80x22+251+11', '100x27+314+14'],
    ['a tiny Qt one at scale 1.25', qt, '100x40', windowAt('125x50'), '20x20+80+20', '25x25+100+25'],
    ['Qt at scale 0.5', qt, '400x200', windowAt('200x100', noShadow), '80x20+200+100', '40x10+100+50'],
    ['Qt under its title bar', qt, '342x206', windowAt('348x239', noShadow), '80x23+251+11', '80x23+254+41'],
    ['Qt under it at scale 2', qt, '342x206', windowAt('690x445', noShadow), '80x23+251+11', '160x46+505+52'],
    ['GTK 3 in a shadow', gtk3, '347x293', windowAt('295x241', { x: 26, y: 23 }), '70x34+26+70', '70x34+0+47'],
    ['Chromium in a shadow', chromium, '1050x780', windowAt('1018x738', { x: 16, y: 10 }), '34x34+22+56', '34x34+6+46'],
  ])('places its controls: %s', (_name, quirks, frame, window, button, expected) => {
    expect(placeOf(read(quirks, [frameWith(frame, button)], [window])('B'))).toBe(expected);
  });

  test("with no extents, as Java's, is placed by what it holds", () => {
    const frame = raw('frame', 'W', '', [raw('root pane', '', '300x200+40+30', [raw('button', 'B', '60x20+50+40')])]);
    expect(placeOf(read(standard, [frame], [windowAt('300x200+40+30')])('B'))).toBe('60x20+50+40');
  });

  test('has a page in pixels, inside a browser in scaled units', () => {
    const page = raw('document web', 'Page', '1240x586+0+174', [raw('button', 'B', '110x43+297+206')]);
    const inside = [raw('button', 'Back', '34x34+6+46'), raw('panel', '', '620x293+0+87', [page])];
    const find = read(chromium, [raw('frame', 'W', '620x380', inside)], [windowAt('1240x760')]);
    expect([placeOf(find('Back')), placeOf(find('B'))]).toEqual(['68x68+12+92', '110x43+297+206']);
  });

  test('is not taken for a dialog that is as large as its frame says it is', () => {
    const tops = [frameWith('640x400', '10x10'), raw('dialog', 'W', '320x200+160+100', [raw('button', 'C', '10x10')])];
    const find = read(gtk3, tops, [windowAt('1280x800'), windowAt('640x400+320+200', undefined, 'W', 2)]);
    expect([find('B').windowId, find('C').windowId]).toEqual([1, 2]);
  });

  test.each<[string, Quirks, string, DisplayWindow]>([
    ['scaled along one side', qt, '300x200', windowAt('600x200')],
    ['at a scale that its toolkit lacks', gtk3, '400x300', windowAt('600x450')],
    ['cropped', chromium, '1050x780', windowAt('525x390', noShadow)],
  ])('that is %s has no places, and says why', (_name, quirks, frame, window) => {
    const node = read(quirks, [frameWith(frame, '10x10')], [window])('B');
    expect(node).toMatchObject({ bounds: undefined, visibleBounds: undefined });
    expect(node.unplaced).toContain(`${window.width}x${window.height} on the screen but ${frame} in the tree`);
  });

  test('keeps its places while its frame lags behind a resize', () => {
    const knownFits: KnownFits = new Map();
    const at = (box: string): A11yNode =>
      read(gtk3, [frameWith('300x200', '20x20+10+10')], [windowAt(box)], [], knownFits)('B');
    expect(placeOf(at('600x400'))).toBe('40x40+20+20');
    expect(placeOf(at('1100x450+30+0'))).toBe('40x40+50+20');
  });
});

describe('a popup', () => {
  const main = windowAt('295x194', noShadow);
  const shadow = { x: 6, y: 5 };
  const menu = (name: string, origin: Point, ...items: RawNode[]): RawNode =>
    raw('menu', name, '40x26+0+134', items, { surfaceOrigin: origin });
  const withBar = (item: RawNode): RawNode => raw('frame', 'W', '295x194', [raw('menu bar', '', '295x26', [item])]);

  test('of GTK 3 on Wayland is where the compositor put it, and so is a submenu of the same size', () => {
    const recent = menu('Recent', { x: 110, y: 26 }, raw('menu item', 'Alpha', '110x26+116+35'));
    const file = menu('File', { x: 0, y: 26 }, { ...recent, extents: parseRect('110x26+6+35') });
    const find = read(
      gtk3,
      [withBar(file)],
      [main],
      [popupAt('110x34+110+160', shadow), popupAt('110x34+0+160', shadow)],
    );
    expect([placeOf(find('Recent')), placeOf(find('Alpha'))]).toEqual(['110x26+0+164', '110x26+110+164']);
  });

  test('of GTK 3 that Wayland does not show yet has no places', () => {
    const find = read(gtk3, [withBar(menu('File', noShadow, raw('menu item', 'New', '110x26+6+9')))], [main]);
    expect(find('New')).toMatchObject({ bounds: undefined, unplaced: expect.stringContaining('cannot be found') });
    expect(placeOf(find('File'))).toBe('40x26+0+134');
  });

  test("that scrolls leaves out what is under the menu's arrow", () => {
    const items = ['One', 'Two', 'Three', 'Four'].map((name, at) => raw('menu item', name, `110x30+6+${9 + 30 * at}`));
    const find = read(gtk3, [withBar(menu('File', noShadow, ...items))], [main], [popupAt('110x88+0+160', shadow)]);
    expect([find('Two').visibility, find('Three').visibility]).toEqual(['in-view', 'out-of-view']);
  });

  test('of Qt is found when it has been flipped, and a tooltip does not take its place', () => {
    const tip = raw('tool tip', 'Tip', '90x20+10+10');
    const context = raw('popup menu', '', '100x60+150+90', [raw('menu item', 'Cut', '100x20+150+90')]);
    const tops = [raw('frame', 'W', '200x100'), tip, context];
    const find = read(qt, tops, [windowAt('400x200', noShadow)], [popupAt('200x120+100+60', noShadow)]);
    expect(placeOf(find('Cut'))).toBe('200x40+100+60');
  });

  test('that is all that its program shows gives the scale itself', () => {
    const launcher = raw('window', '', '200x50+100+100', [raw('button', 'Run', '40x20+110+110')]);
    expect(placeOf(read(gtk3, [launcher], [], [popupAt('400x100+200+200')])('Run'))).toBe('80x40+220+220');
  });

  test('of Swing is placed by its window, and has no places when that is not found', () => {
    const items = ['New', 'Open', 'Quit'].map((name, at) => raw('menu item', name, `59x19+1+${3 + 19 * at}`));
    const open = (...popups: Popup[]): A11yNode =>
      read(java, [withBar(raw('menu', 'File', '37x19', items))], [windowAt('295x194')], popups)('Open');
    expect(placeOf(open(popupAt('61x62+0+19')))).toBe('59x19+1+40');
    expect(open()).toMatchObject({ bounds: undefined, unplaced: expect.stringContaining('cannot be found') });
  });

  test('of GTK 4 takes in a shadow that is deeper below', () => {
    const popover = raw('menu', '', '160x150+20+20', [raw('menu item', 'Cut', '100x30+50+40')], { popup: true });
    const popups = [popupAt('100x90+300+200', { x: 30, y: 20 })];
    expect(placeOf(read(earlyGtk4, [raw('frame', 'W', '295x194', [popover])], [main], popups)('Cut'))).toBe(
      '100x30+300+200',
    );
  });

  test('that is a GTK 3 popover is in view past the edge of a Wayland window', () => {
    const popover = raw('panel', '', '105x98+67+190', [raw('button', 'Down', '75x34+82+240')]);
    const frame = raw('frame', 'W', '295x194', [raw('filler', '', '295x194'), popover]);
    expect(read(gtk3, [frame], [main])('Down')).toMatchObject({ visibility: 'in-view', inPopup: true });
  });
});

test('a message dialog on Wayland is its window, though its name is not the title', () => {
  const alert = raw('alert', 'Question', '452x202', [raw('button', 'B', '80x30+326+123')]);
  const windows = [windowAt('400x150+100+200', { x: 26, y: 23 }, 'Attention'), windowAt('640x480', noShadow, 'W', 2)];
  const button = read(gtk3, [raw('frame', 'W', '640x480'), alert], windows)('B');
  expect([button.windowId, placeOf(button)]).toEqual([1, '80x30+400+300']);
});

// The AT-SPI calls that shotbox makes, typed once. The interfaces are at-spi2-core's xml/*.xml.
import type { Address } from '../bus/connection.js';
import { CallBatch, type Method } from '../bus/encode.js';

export const registryName = 'org.a11y.atspi.Registry';
export const registry: Address = [registryName, '/org/a11y/atspi/registry'];
/** Its children are the programs. */
export const desktop: Address = [registryName, '/org/a11y/atspi/accessible/root'];
export const cachePath = '/org/a11y/atspi/cache';

export const atspi = (name: string): string => `org.a11y.atspi.${name}`;

const validBusName = /^(?::[\w-]+(?:\.[\w-]+)+|[a-z_-][\w-]*(?:\.[a-z_-][\w-]*)+)$/i;

/** A node's address as one string. A bus name has no slash, and a path starts with one. */
export const idOf = ([bus, path]: Address): string => bus + path;
export const addressOf = (id: string): Address => [id.slice(0, id.indexOf('/')), id.slice(id.indexOf('/'))];

/** The daemon disconnects whoever sends to a malformed name, so one that a program hands over counts as null too. */
export function isNull([bus, path]: Address): boolean {
  return path === '/org/a11y/atspi/null' || bus.length > 255 || !validBusName.test(bus);
}

/** A bit for each of AtspiStateType, in two words. */
export type StateSet = readonly number[];

export const stateBit = {
  active: 1,
  busy: 3,
  checked: 4,
  collapsed: 5,
  defunct: 6,
  editable: 7,
  enabled: 8,
  expandable: 9,
  expanded: 10,
  focusable: 11,
  focused: 12,
  modal: 16,
  multiLine: 17,
  pressed: 20,
  selectable: 22,
  selected: 23,
  sensitive: 24,
  showing: 25,
  visible: 30,
  managesDescendants: 31,
  indeterminate: 32,
  required: 33,
  invalidEntry: 36,
  hasPopup: 42,
  readOnly: 43,
} as const;

export function hasState({ states }: { states: StateSet }, name: keyof typeof stateBit): boolean {
  const bit = stateBit[name];
  return (((states[bit >> 5] ?? 0) >>> (bit & 31)) & 1) === 1;
}

export const coordinateType = { screen: 0, window: 1 } as const;
export const labelFor = 1;
export const labelledBy = 2;
export const popupLayer = 5;
export const scrollToEdge = { top: 2, bottom: 3 } as const;
export const scrollAnywhere = 6;

export type CacheItem = [
  node: Address,
  program: Address,
  parent: Address,
  indexInParent: number,
  childCount: number,
  interfaces: string[],
  name: string,
  role: number,
  description: string,
  states: StateSet,
];

function of(interfaceName: string) {
  return <Reply extends unknown[]>(member: string, signature: string, ...replies: string[]): Method<Reply> =>
    CallBatch.method<Reply>(interfaceName, member, signature, ...replies);
}

const daemon = of('org.freedesktop.DBus');
const accessible = of(atspi('Accessible'));
const component = of(atspi('Component'));
const table = of(atspi('Table'));
const text = of(atspi('Text'));

export const methods = {
  addMatch: daemon<[]>('AddMatch', 's', ''),
  nameHasOwner: daemon<[boolean]>('NameHasOwner', 's', 'b'),
  processId: daemon<[number]>('GetConnectionUnixProcessID', 's', 'u'),
  property: of('org.freedesktop.DBus.Properties')<[unknown]>('Get', 'ss', 'v'),
  properties: of('org.freedesktop.DBus.Properties')<[[name: string, value: unknown][]]>('GetAll', 's', 'a{sv}'),
  directAddress: of(atspi('Application'))<[string]>('GetApplicationBusAddress', '', 's'),
  setProperty: of('org.freedesktop.DBus.Properties')<[]>('Set', 'ssv', ''),
  registerEvent: of(atspi('Registry'))<[]>('RegisterEvent', 's', ''),
  cacheItems: of(atspi('Cache'))<[CacheItem[]]>('GetItems', '', 'a((so)(so)(so)iiassusau)'),
  role: accessible<[number]>('GetRole', '', 'u', 'i'),
  states: accessible<[StateSet]>('GetState', '', 'au'),
  interfaces: accessible<[string[]]>('GetInterfaces', '', 'as'),
  children: accessible<[Address[]]>('GetChildren', '', 'a(so)'),
  childAt: accessible<[Address]>('GetChildAtIndex', 'i', '(so)'),
  indexInParent: accessible<[number]>('GetIndexInParent', '', 'i'),
  relations: accessible<[[type: number, targets: Address[]][]]>('GetRelationSet', '', 'a(ua(so))'),
  attributes: accessible<[[key: string, value: string][]]>('GetAttributes', '', 'a{ss}'),
  extents: component<[[x: number, y: number, width: number, height: number]]>('GetExtents', 'u', '(iiii)'),
  contains: component<[boolean]>('Contains', 'iiu', 'b'),
  nodeAtPoint: component<[Address]>('GetAccessibleAtPoint', 'iiu', '(so)'),
  layer: component<[number]>('GetLayer', '', 'u'),
  grabFocus: component<[boolean]>('GrabFocus', '', 'b'),
  scrollTo: component<[boolean]>('ScrollTo', 'u', 'b'),
  scrollToPoint: component<[boolean]>('ScrollToPoint', 'uii', 'b'),
  selectedChild: of(atspi('Selection'))<[Address]>('GetSelectedChild', 'i', '(so)'),
  actionName: of(atspi('Action'))<[string]>('GetName', 'i', 's'),
  doAction: of(atspi('Action'))<[boolean]>('DoAction', 'i', 'b'),
  text: text<[string]>('GetText', 'ii', 's'),
  stringAtOffset: text<[string]>('GetStringAtOffset', 'iu', 'sii'),
  cellAt: table<[Address]>('GetAccessibleAt', 'ii', '(so)'),
  rowAtIndex: table<[number]>('GetRowAtIndex', 'i', 'i'),
  columnAtIndex: table<[number]>('GetColumnAtIndex', 'i', 'i'),
};

// What is asked of which scene of fixtures/scenes.json. rule.ts judges every reply.
import type { Session } from 'shotbox';
import { click, fill, focusWindow, menu, rightClick, select, set, typeKeys, typeTool, type Call } from './calls.js';
import type { Toolkit } from './programs.js';

export const backends = ['X11', 'Wayland', 'Xwayland'] as const;

export type Backend = (typeof backends)[number];

/** Calls that are made at once, or one alone. */
export type Step = Call | Call[];

export interface Situation {
  name: string;
  scene: string;
  /** They are taken in turn, until one does not truly succeed. */
  steps: (text: string) => Step[];
  /** A person could do it, so it must succeed. Any other may also end in a truthful error. */
  possible?: true;
  /** A node that shows last, where that is not the scene's heading. */
  readyAt?: string;
  /** The scene of a second program, which must get nothing however the calls end. */
  behind?: string;
  /** The scene of a second program, shown after the first. */
  inFront?: string;
  scale?: number;
  /** The program handles nothing for this long, from just before the first call. */
  blockedMs?: number;
  /** Changes the session, and resolves to what changes it back. */
  arrange?: (session: Session) => Promise<() => Promise<unknown>>;
  toolkits?: readonly Toolkit[];
  backends?: readonly Backend[];
}

type More = Omit<Situation, 'name' | 'scene' | 'steps'>;

function mayFail(name: string, scene: string, steps: Situation['steps'], more?: More): Situation {
  return { name, scene, steps, ...more };
}

function mustWork(name: string, scene: string, steps: Situation['steps'], more?: More): Situation {
  return { name, scene, steps, possible: true, ...more };
}

/** Wayland lets no program grab input, place a window or change the layout. */
const onX: More = { backends: ['X11', 'Xwayland'] };

function layout(name: string): More {
  async function use(session: Session, chosen: string): Promise<void> {
    const { status, output } = await session.run(['setxkbmap', chosen]);
    if (status !== 0) throw new Error(`setxkbmap failed: ${output}`);
  }
  return { ...onX, arrange: (session) => use(session, name).then(() => () => use(session, 'us')) };
}

const capsLock: More = {
  arrange: (session) => session.keyboard.press('Caps_Lock').then(() => () => session.keyboard.press('Caps_Lock')),
};

const scaledOnWayland: More = { scale: 2, backends: ['Wayland'] };
const dialog: More = { readyAt: 'Reason' };
const grab: More = { ...onX, inFront: 'grab' };
const ownPrompt: More = { ...onX, toolkits: ['gtk3', 'qt'], readyAt: 'Passphrase' };
const otherPrompt: More = { ...onX, inFront: 'prompt' };
const save = (): Step[] => [click('Save')];
const fillName = (text: string): Step[] => [fill('Name', text)];
const toggle = (name: string, value: boolean): Call => click(name, { event: 'toggle', name, value });
const choose = (name: string, value: string): Call => click(value, { event: 'select', name, value });
const acrossTheForm = (text: string): Step[] => [
  click('Delete'),
  fill('Town', text),
  select('Colour', 'Blue'),
  menu('Edit', 'Select All'),
];

export const situations: readonly Situation[] = [
  mustWork('a button', 'form', save),
  mustWork('a field and a password', 'form', (text) => [fill('Town', text), fill('Secret', text)]),
  mustWork('a check box', 'form', () => [set('Subscribe', true), set('Subscribe', false)]),
  mustWork('a switch and a radio button', 'form', () => [set('Sound', true), set('Large', true)]),
  mustWork('a tab', 'form', () => [choose('Pages', 'Advanced')]),
  mustWork('a list', 'form', () => [select('Fruit', 'Plum')]),
  mustWork('a combo box', 'form', () => [select('Colour', 'Green')]),
  mustWork('a spin button', 'form', () => [set('Copies', 12.5)]),
  mustWork('a menu bar that is not at the top', 'form', () => [menu('Edit', 'Select All')]),
  mustWork('a context menu', 'form', () => [rightClick('Options'), click('Rename')]),

  mayFail('a button under another', 'covered', save),
  mustWork('a button over another', 'covered', () => [click('Delete')]),
  mustWork('a button whose middle is covered', 'covered-middle', save),
  mayFail('a button under a nameless cover', 'opaque-cover', save),
  mayFail('a field under a nameless cover', 'opaque-cover', fillName),
  mustWork('a button beside a nameless cover', 'opaque-cover', () => [click('Open')]),
  mustWork('controls under an overlay that lets input through', 'pass-through', (text) => [
    ...save(),
    fill('Name', text),
  ]),
  ...[
    ['a dialog drawn in the window', 'inner-dialog'],
    ['a card with no role on a scrim', 'inner-card'],
    ['a modal dialog', 'modal'],
  ].flatMap(([what, scene]) => [
    mayFail(`a button beside ${what}`, scene!, save, dialog),
    mayFail(`a field beside ${what}`, scene!, fillName, dialog),
    mustWork(`the controls of ${what}`, scene!, (text) => [fill('Reason', text), click('Cancel')], dialog),
  ]),

  mayFail("a click during another program's grab", 'form', save, grab),
  mayFail("a fill during another program's grab", 'form', fillName, grab),
  mayFail(
    "keys during another program's grab",
    'form',
    (text) => [focusWindow('Hostile'), typeKeys('Name', text)],
    grab,
  ),
  mustWork('keys for an unmanaged prompt that grabs', 'prompt', (text) => [typeKeys('Passphrase', text)], ownPrompt),
  mustWork('a fill of an unmanaged prompt that grabs', 'prompt', (text) => [fill('Passphrase', text)], ownPrompt),
  mustWork("keys for another program's prompt", 'form', (text) => [typeKeys('Passphrase', text)], otherPrompt),
  mayFail("a field behind another program's prompt", 'form', fillName, otherPrompt),

  mayFail('buttons that swap places quickly', 'swapping', save),
  mayFail('buttons that swap places slowly', 'swapping-slowly', save),
  mayFail('a sliding button', 'sliding', save),
  mustWork('a still button beside a sliding one', 'sliding', () => [click('Open')]),
  mayFail('a button that is relabelled as the pointer comes', 'relabelled', save),
  mayFail('a button that is relabelled soon after', 'relabelled-later', save),
  mayFail('a button that is replaced as the pointer comes', 'replaced', save),
  mayFail('a button that is replaced soon after', 'replaced-later', save),

  mustWork('a wide expander that is shut', 'wide', () => [toggle('Details', true)]),
  mustWork('a wide expander that is open', 'wide', () => [toggle('More', false)]),
  mustWork('a wide check box', 'wide', () => [toggle('Subscribe', true), set('Subscribe', false)]),
  mustWork('a row with a button in its middle', 'wide', () => [choose('Folders', 'Sent')]),
  // Qt leaves a row's widgets out of its tree.
  mustWork('the button in a row', 'wide', () => [click('Empty Inbox')], { toolkits: ['gtk3', 'gtk4', 'web'] }),
  mustWork('a tree item whose bounds hold its children', 'tree', () => [click('Animals'), click('Dog')]),

  mustWork('a label that is tied to its field', 'labels', (text) => [typeTool('Name', text)]),
  mustWork('a label beside its field', 'labels', (text) => [typeTool('Street', text), fill('Town', text)]),
  mustWork('a label above its field', 'labels', (text) => [typeTool('Code', text), fill('Country', text)]),
  mayFail('the type tool at a label with no field', 'labels', (text) => [typeTool('Remarks', text)]),
  mayFail('a fill of a label with no field', 'labels', (text) => [fill('Remarks', text)]),
  mayFail('the type tool while a button has the focus', 'focus-on-button', (text) => [typeTool(undefined, text)]),
  mayFail('the type tool while a tab has the focus', 'focus-on-tab', (text) => [typeTool(undefined, text)]),
  mustWork('a named field while a button has the focus', 'focus-on-button', (text) => [typeTool('Name', text)]),
  mayFail('a fill of a field that hands the focus on', 'focus-thief', fillName),
  mayFail('the type tool at a field that hands the focus on', 'focus-thief', (text) => [typeTool('Name', text)]),

  mayFail('a check box that ignores clicks', 'stubborn', () => [set('Deaf', true)]),
  mayFail('a check box that goes back', 'stubborn', () => [set('Fickle', true)]),
  mayFail('a crash during a fill', 'crashing', fillName, { behind: 'bystander' }),
  mayFail('a crash during keys', 'crashing', (text) => [typeKeys('Name', text.repeat(20))], { behind: 'bystander' }),
  mustWork('a program that stalls during keys', 'stalling', (text) => [typeKeys('Name', text)]),
  mustWork('a program that is blocked for a moment', 'form', save, { blockedMs: 500 }),
  mayFail('a program that is blocked past the timeout', 'form', fillName, { blockedMs: 1000 }),

  mustWork('a spin button with a decimal comma', 'decimal-comma', () => [set('Copies', 12.5)]),
  mustWork('a German layout', 'form', (text) => [typeKeys('Name', text)], layout('de')),
  mustWork('a Russian layout', 'form', (text) => [fill('Town', text), fill('Town', `${text}!`)], layout('ru')),
  mustWork('Caps Lock', 'form', (text) => [typeKeys('Name', text), fill('Secret', text)], capsLock),
  mustWork('parallel fills', 'form', (text) => [['Name', 'Town', 'Secret'].map((name) => fill(name, name + text))]),
  mustWork('parallel clicks and a fill', 'form', (text) => [
    [click('Save'), fill('Town', text), set('Subscribe', true), click('Delete')],
  ]),
  mustWork('a scale factor of 2', 'form', acrossTheForm, { ...onX, scale: 2 }),
  mustWork('a scale factor of 1.5', 'form', acrossTheForm, { ...onX, scale: 1.5, toolkits: ['qt', 'web'] }),
  mustWork('a scale factor on Wayland', 'form', acrossTheForm, { ...scaledOnWayland, toolkits: ['gtk3', 'gtk4'] }),
  mustWork("a scale factor of Qt's on Wayland", 'form', (text) => [click('Delete'), fill('Town', text)], {
    ...scaledOnWayland,
    toolkits: ['qt'],
  }),
  // There, Qt 5's own list of options takes no pointer, and Chromium crops its own window.
  mayFail('a scale factor that its toolkit gets wrong', 'form', acrossTheForm, {
    ...scaledOnWayland,
    toolkits: ['qt', 'web'],
  }),
];

export function applies(situation: Situation, toolkit: Toolkit, backend: Backend): boolean {
  return (situation.toolkits?.includes(toolkit) ?? true) && (situation.backends?.includes(backend) ?? true);
}

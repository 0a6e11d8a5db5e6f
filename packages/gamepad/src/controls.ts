// The controls of an Xbox 360 pad, with the codes and ranges that Linux's xpad driver gives them.
import { quote, ShotboxError } from '@shotbox/core/internal';

export const EV_KEY = 1;
export const EV_ABS = 3;

/** One thing on a pad that has a value. */
export interface Control {
  type: typeof EV_KEY | typeof EV_ABS;
  code: number;
  min: number;
  max: number;
}

/** A control, and a value for it. */
export interface Setting {
  control: Control;
  value: number;
}

export const maxPads = 4;
export const sides = ['left', 'right'] as const;
export type Side = (typeof sides)[number];

const axis = (code: number, min: number, max: number): Control => ({ type: EV_ABS, code, min, max });
const key = (code: number): Setting => ({ control: { type: EV_KEY, code, min: 0, max: 1 }, value: 1 });
const stick = (code: number): [Control, Control] => [axis(code, -32_768, 32_767), axis(code + 1, -32_768, 32_767)];

const sticks = { left: stick(0), right: stick(3) };
const triggers = { left: axis(2, 0, 255), right: axis(5, 0, 255) };
const hat = { x: axis(0x10, -1, 1), y: axis(0x11, -1, 1) };

const buttons = {
  a: key(0x130),
  b: key(0x131),
  x: key(0x133),
  y: key(0x134),
  lb: key(0x136),
  rb: key(0x137),
  back: key(0x13a),
  start: key(0x13b),
  guide: key(0x13c),
  ls: key(0x13d),
  rs: key(0x13e),
  up: { control: hat.y, value: -1 },
  down: { control: hat.y, value: 1 },
  left: { control: hat.x, value: -1 },
  right: { control: hat.x, value: 1 },
};

export type Button = keyof typeof buttons;
export const buttonNames = Object.keys(buttons) as Button[];

export const allControls: readonly Control[] = [
  ...new Set(Object.values(buttons).map(({ control }) => control)),
  ...Object.values(sticks).flat(),
  ...Object.values(triggers),
];

export function isTrigger(control: Control): boolean {
  return Object.values(triggers).includes(control);
}

export function buttonSettings(names: readonly string[]): Setting[] {
  if (names.length === 0) throw new ShotboxError('bad-input', 'no button was named');
  return names.map((name) => {
    const button = buttonNames.find((known) => known === name.toLowerCase());
    if (button) return buttons[button];
    throw new ShotboxError('bad-input', `a gamepad has no button ${quote(name)}`, {
      details: [`its buttons: ${buttonNames.join(' ')}`, 'the triggers are no buttons: use "trigger left 1"'],
    });
  });
}

function sideOf(what: string, name: string): Side {
  const side = sides.find((known) => known === name.toLowerCase());
  if (side) return side;
  throw new ShotboxError('bad-input', `a gamepad has no ${what} ${quote(name)}: give left or right`);
}

function tilt(what: string, control: Control, amount: number): Setting {
  const least = Math.sign(control.min);
  if (!(amount >= least && amount <= 1)) {
    throw new ShotboxError('bad-input', `${what} goes from ${least} to 1, not ${amount}`);
  }
  // `|| 0` turns a negative zero into the value that a centred axis already has.
  return { control, value: Math.round(amount * (amount < 0 ? -control.min : control.max)) || 0 };
}

export function stickSettings(side: string, x: number, y: number): Setting[] {
  const [across, along] = sticks[sideOf('stick', side)];
  return [tilt("a stick's x", across, x), tilt("a stick's y", along, y)];
}

export function triggerSettings(side: string, amount: number): Setting[] {
  return [tilt('a trigger', triggers[sideOf('trigger', side)], amount)];
}

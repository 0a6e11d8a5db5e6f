// A US keyboard as an XKB keymap that includes nothing, so that it compiles in a millisecond however often it changes.
import { parseKey, shiftedOf } from '@shotbox/input/internal';

/** Runs of keys that have consecutive Linux key codes, by the code of the first. */
const rows: Record<number, string> = {
  1: 'Escape 1 2 3 4 5 6 7 8 9 0 - = BackSpace Tab q w e r t y u i o p [ ] Return Control_L',
  30: "a s d f g h j k l ; ' ` Shift_L \\ z x c v b n m , . / Shift_R KP_Multiply Alt_L space Caps_Lock",
  59: 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 Num_Lock Scroll_Lock',
  71: 'KP_7 KP_8 KP_9 KP_Subtract KP_4 KP_5 KP_6 KP_Add KP_1 KP_2 KP_3 KP_0 KP_Decimal',
  87: 'F11 F12',
  96: 'KP_Enter Control_R KP_Divide Print Alt_R Linefeed Home Up Prior Left Right End Down Next Insert Delete',
  113: 'XF86AudioMute XF86AudioLowerVolume XF86AudioRaiseVolume',
  119: 'Pause',
  125: 'Super_L Super_R Menu',
  158: 'XF86Back XF86Forward',
  163: 'XF86AudioNext XF86AudioPlay XF86AudioPrev XF86AudioStop',
};

/** The code of each key, by its unshifted keysym. */
export const keyCodes: ReadonlyMap<number, number> = new Map(
  Object.entries(rows).flatMap(([first, names]) =>
    names.split(' ').map((name, index) => [parseKey(name), Number(first) + index] as const),
  ),
);

/**
 * Keys that are remapped to other characters: those of Asian and Brazilian keyboards, and F13 to F24. Chromium drops a
 * code that it has never heard of, and acts on those of Escape, Tab and their like whatever the keymap says.
 */
export const spareCodes: readonly number[] = [
  ...[85, 86, 89, 90, 91, 92, 93, 94, 117, 121, 122, 123, 124, 179, 180],
  ...Array.from({ length: 12 }, (_, index) => 183 + index),
];

/** What a spare key types, without and with Shift. */
export type SpareKey = readonly [plain: number, shifted: number];

/** XKB's codes are Linux's plus this. */
const xkbOffset = 8;

/** GTK 3 leaves the last key of a keymap out of its search for shortcuts. */
const unusedLastCode = 247;

const modifierKeys = {
  Shift: 'Shift_L Shift_R',
  Lock: 'Caps_Lock',
  Control: 'Control_L Control_R',
  Mod1: 'Alt_L Alt_R',
  Mod2: 'Num_Lock',
  Mod4: 'Super_L Super_R',
};

/** Each modifier's bit in XKB's masks. */
export const modifierBits = { shift: 0x1, capsLock: 0x2, control: 0x4, alt: 0x8, numLock: 0x10, super: 0x40 };

/** Under Xwayland, Qt takes no keys from a keymap whose levels have no names. */
const levelNames = 'level_name[Level1] = "Base"; level_name[Level2] = "Shift";';

const typesAndActions = `xkb_types "shotbox" {
  virtual_modifiers NumLock, Alt, Meta, Super;
  type "ONE_LEVEL" { modifiers = none; level_name[Level1] = "Any"; };
  type "TWO_LEVEL" { modifiers = Shift; map[Shift] = Level2; ${levelNames} };
  type "ALPHABETIC" { modifiers = Shift + Lock; map[Shift] = Level2; map[Lock] = Level2; ${levelNames} };
  type "KEYPAD" { modifiers = Shift + NumLock; map[NumLock] = Level2; ${levelNames} };
};
xkb_compatibility "shotbox" {
  virtual_modifiers NumLock, Alt, Meta, Super;
  interpret.repeat = False;
  interpret Caps_Lock { action = LockMods(modifiers = Lock); };
  interpret Num_Lock { virtualModifier = NumLock; action = LockMods(modifiers = NumLock); };
  interpret Alt_L { virtualModifier = Alt; action = SetMods(modifiers = modMapMods); };
  interpret Super_L { virtualModifier = Super; action = SetMods(modifiers = modMapMods); };
  interpret Any + AnyOf(all) { action = SetMods(modifiers = modMapMods); };
  indicator "Caps Lock" { whichModState = Locked; modifiers = Lock; };
};`;

function keyLine(code: number, levels: readonly number[], type: string): string {
  const symbols = levels.map((keysym) => `0x${keysym.toString(16)}`);
  return `  key <K${code}> { type = "${type}", [ ${symbols.join(', ')} ] };`;
}

function layoutLine([keysym, code]: readonly [number, number]): string {
  const shifted = shiftedOf(keysym);
  if (shifted === undefined) return keyLine(code, [keysym], 'ONE_LEVEL');
  return keyLine(code, [keysym, shifted], keysym >= 0x61 && keysym <= 0x7a ? 'ALPHABETIC' : 'TWO_LEVEL');
}

export function keymapText(spareKeys: ReadonlyMap<number, SpareKey>): string {
  const codes = [...keyCodes.values(), ...spareCodes, unusedLastCode];
  const modifierLines = Object.entries(modifierKeys).map(([modifier, names]) => {
    const keys = names.split(' ').map((name) => `<K${keyCodes.get(parseKey(name))}>`);
    return `  modifier_map ${modifier} { ${keys.join(', ')} };`;
  });
  return [
    'xkb_keymap {',
    'xkb_keycodes "shotbox" { minimum = 8; maximum = 255;',
    // With no indicator at all, Xwayland crashes at the first modifier.
    '  indicator 1 = "Caps Lock";',
    ...codes.map((code) => `  <K${code}> = ${code + xkbOffset};`),
    '};',
    typesAndActions,
    'xkb_symbols "shotbox" { name[Group1] = "English (US)";',
    ...[...keyCodes].map(layoutLine),
    ...[...spareKeys].map(([code, spareKey]) => keyLine(code, spareKey, 'TWO_LEVEL')),
    keyLine(unusedLastCode, [parseKey('VoidSymbol')], 'ONE_LEVEL'),
    ...modifierLines,
    '};',
    '};\n',
  ].join('\n');
}

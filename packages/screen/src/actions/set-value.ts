import { describeNode, type A11yNode } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { reachNode } from '../target/actionable.js';
import { findNode, follow } from '../target/find-node.js';
import type { NodeQuery } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { selectOption } from './choose.js';
import { letReact, press } from './click.js';
import { fillNode, isField } from './fill.js';
import { pressKeys } from './keyboard.js';

export interface ValueSet {
  node: A11yNode;
  /** What it has now: `on`, `off`, a number, or the text or option. */
  value: string;
}

const roundingLagMs = 1500;

function isSwitch({ role }: A11yNode): boolean {
  return /^(?:check|radio|toggle|switch)/.test(role);
}

function isOn({ states }: A11yNode): boolean {
  return states.includes('checked') || states.includes('pressed');
}

async function mayToggle(screen: Screen, node: A11yNode, deadline: Deadline): Promise<boolean> {
  return node.role === 'button' && (await accessibilityOf(screen).omissionsOf(node, deadline)).hidesToggles === true;
}

function parseSwitch(node: A11yNode, value: string): boolean {
  if (/^(?:on|true|yes|checked|1)$/i.test(value)) return true;
  if (/^(?:off|false|no|unchecked|0)$/i.test(value)) return false;
  throw new ShotboxError('bad-input', `${describeNode(node)} is set on or off, not to ${quote(value)}`);
}

/** Clicks a check box, switch, toggle or radio button unless it is already so, and sees that it becomes so. */
export async function setChecked(screen: Screen, query: NodeQuery, on: boolean, deadline: Deadline): Promise<ValueSet> {
  const value = on ? 'on' : 'off';
  const done = (now: A11yNode): boolean => isOn(now) === on && !now.states.includes('mixed');
  // From "mixed" it may take a second click.
  for (;;) {
    const reached = await reachNode(screen, query, { prefer: isSwitch }, deadline);
    const { node } = reached;
    const doubtful = !isSwitch(node) && !isOn(node);
    if (doubtful && !(await mayToggle(screen, node, deadline))) {
      throw new ShotboxError('not-actionable', `${describeNode(node)} is not something that is checked`);
    }
    if (done(node)) return { node, value };
    if (!on && node.role.startsWith('radio')) {
      throw new ShotboxError('not-actionable', `${describeNode(node)} is turned off by choosing another of its group`);
    }
    await press(screen, reached, {}, deadline);
    const mayBePlain = doubtful ? '\nit was clicked, and may be a plain button: its toolkit does not say' : '';
    const wasMixed = node.states.includes('mixed');
    const finished = await follow(screen, node, deadline, (now) => {
      if (!now && doubtful) throw new ShotboxError('check-failed', `${describeNode(node)} was clicked, and has gone`);
      if (!now || done(now)) return { found: true };
      return wasMixed !== now.states.includes('mixed')
        ? { found: false }
        : { notYet: `${describeNode(node)} did not turn ${value}${mayBePlain}` };
    });
    if (finished) return { node, value };
  }
}

function parseNumber(node: A11yNode, value: string): number {
  const number = value.trim() === '' ? NaN : Number(value);
  if (!Number.isFinite(number))
    throw new ShotboxError('bad-input', `${describeNode(node)} takes a number, not ${quote(value)}`);
  const { minimum = 0, maximum = 0 } = node.value ?? {};
  if (maximum <= minimum || (number >= minimum && number <= maximum)) return number;
  throw new ShotboxError(
    'bad-input',
    `${describeNode(node)} goes from ${minimum} to ${maximum}, so it cannot be ${number}`,
  );
}

/** A spin button is typed in. A slider has more values than pixels, so its program is asked to set it. */
async function setNumber(
  screen: Screen,
  query: NodeQuery,
  node: A11yNode,
  number: number,
  deadline: Deadline,
): Promise<ValueSet> {
  if (node.role === 'spin button' && node.text !== undefined) {
    const before = node.text;
    await fillNode(screen, query, String(number), deadline).catch(async (error: unknown) => {
      if (!(error instanceof ShotboxError) || error.code !== 'check-failed') throw error;
      // It refused some of the characters, as one for whole numbers does a point, and its own number has been typed over.
      await fillNode(screen, query, before, deadline);
      const details = [`it still holds ${quote(before)}`];
      throw new ShotboxError('check-failed', `${describeNode(node)} does not take ${number}`, { details });
    });
    await pressKeys(screen, ['Tab'], {}, deadline);
  } else {
    await reachNode(screen, query, { prefer: ({ id }) => id === node.id }, deadline);
    if (!(await accessibilityOf(screen).setValue(node, number, deadline))) {
      const details = ['its program refused; click it, and use the arrow keys'];
      throw new ShotboxError('not-actionable', `${describeNode(node)} cannot be set`, { details });
    }
  }
  await letReact(screen, deadline);
  const near = (held: number | undefined): boolean =>
    held === undefined || Math.abs(held - number) <= 1e-6 * Math.max(1, Math.abs(number));
  const look = (part: Deadline, patient: boolean) =>
    follow<{ held: number | undefined }>(screen, node, part, (now) =>
      !patient || near(now?.value?.current)
        ? { found: { held: now?.value?.current } }
        : { notYet: `${describeNode(node)} did not become ${number}` },
    );
  const { held } = (await deadline.attempt(roundingLagMs, (part) => look(part, true))) ?? (await look(deadline, false));
  if (near(held)) return { node, value: String(number) };
  throw new ShotboxError('check-failed', `${describeNode(node)} is ${held}, not ${number}`);
}

/** Sets a check box, slider or spin button; of a combo box it chooses that option, and a field it fills. */
export async function setNode(screen: Screen, query: NodeQuery, value: string, deadline: Deadline): Promise<ValueSet> {
  const { node } = await findNode(screen, query, deadline, {
    prefer: (match) => isSwitch(match) || match.value !== undefined,
  });
  if (node.role === 'combo box') return { node, value: (await selectOption(screen, query, value, deadline)).option };
  if (/^(?:slider|spin button|scroll bar|dial)$/.test(node.role))
    return setNumber(screen, query, node, parseNumber(node, value), deadline);
  if (isField(node)) return { node: (await fillNode(screen, query, value, deadline)).node, value };
  if (isSwitch(node) || node.role === 'button') return setChecked(screen, query, parseSwitch(node, value), deadline);
  throw new ShotboxError('not-actionable', `${describeNode(node)} has no value to set`);
}

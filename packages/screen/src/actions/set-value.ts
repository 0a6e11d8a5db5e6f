import { describeNode, nodeTarget, type A11yNode } from '@shotbox/a11y/internal';
import { quote, ShotboxError, type Deadline } from '@shotbox/core/internal';
import type { Screen } from '../screen.js';
import { settle } from '../settle/settle.js';
import { waitNodeActionable } from '../target/actionable.js';
import { resolveNode } from '../target/resolve.js';
import type { LocatedNode } from '../target/target.js';
import { follow } from '../tree/find-node.js';
import { isField, type NodeQuery, type NodeTest } from '../tree/query.js';
import { accessibilityOf } from '../tree/read.js';
import { fillNode } from './fill.js';
import { pressKeys } from './keyboard.js';
import { clickAndSettle } from './pointer.js';
import { selectIn } from './select.js';
import type { ActionResult, Outcome } from './steps.js';

export interface ValueSet extends ActionResult {
  node: A11yNode;
  /** What it has now: `on`, `off`, a number, or the text or option. */
  value: string;
}

function valueSet({ portable: target }: LocatedNode, node: A11yNode, value: string, seen: boolean): ValueSet {
  return {
    node,
    value,
    steps: [{ verb: 'set', target, value }],
    outcome: seen ? 'confirmed' : 'sent',
    reaction: 'afterWait',
  };
}

/** The same node for another round of input, though the last may have changed its name. */
function again(screen: Screen, located: LocatedNode): LocatedNode {
  return { ...located, query: { name: screen.refs.refFor(nodeTarget(located.node)) }, fresh: false };
}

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
async function toggle(screen: Screen, located: LocatedNode, on: boolean, deadline: Deadline): Promise<ValueSet> {
  const value = on ? 'on' : 'off';
  const done = (now: A11yNode): boolean => isOn(now) === on && !now.states.includes('mixed');
  // From "mixed" it may take a second click.
  for (let next = located; ; next = again(screen, next)) {
    const reached = await waitNodeActionable(screen, next, {}, deadline);
    const { node } = reached;
    const doubtful = !isSwitch(node) && !isOn(node);
    if (doubtful && !(await mayToggle(screen, node, deadline))) {
      throw new ShotboxError('not-actionable', `${describeNode(node)} is not something that is checked`);
    }
    if (done(node)) return valueSet(reached, node, value, true);
    if (!on && node.role.startsWith('radio')) {
      throw new ShotboxError('not-actionable', `${describeNode(node)} is turned off by choosing another of its group`);
    }
    await clickAndSettle(screen, reached, deadline);
    const mayBePlain = doubtful ? '\nit was clicked, and may be a plain button: its toolkit does not say' : '';
    const wasMixed = node.states.includes('mixed');
    const finished = await follow<Outcome | undefined>(screen, node, deadline, (now) => {
      if (!now && doubtful) throw new ShotboxError('check-failed', `${describeNode(node)} was clicked, and has gone`);
      if (!now || done(now)) return { found: now ? 'confirmed' : 'sent' };
      return wasMixed !== now.states.includes('mixed')
        ? { found: undefined }
        : { notYet: `${describeNode(node)} did not turn ${value}${mayBePlain}` };
    });
    if (finished) return valueSet(reached, node, value, finished === 'confirmed');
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
async function setNumber(screen: Screen, located: LocatedNode, number: number, deadline: Deadline): Promise<ValueSet> {
  const { node } = located;
  if (node.role === 'spin button' && node.text !== undefined) {
    const before = node.text;
    await fillNode(screen, located, String(number), deadline).catch(async (error: unknown) => {
      if (!(error instanceof ShotboxError) || error.code !== 'check-failed') throw error;
      // It refused some of the characters, as one for whole numbers does a point, and its own number has been typed over.
      await fillNode(screen, again(screen, located), before, deadline);
      const details = [`it still holds ${quote(before)}`];
      throw new ShotboxError('check-failed', `${describeNode(node)} does not take ${number}`, { details });
    });
    await pressKeys(screen, ['Tab'], {}, deadline);
  } else {
    await waitNodeActionable(screen, located, {}, deadline);
    deadline.markSent();
    if (!(await accessibilityOf(screen).setValue(node, number, deadline))) {
      const details = ['its program refused; click it, and use the arrow keys'];
      throw new ShotboxError('not-actionable', `${describeNode(node)} cannot be set`, { details });
    }
  }
  await settle(screen, 'betweenSteps', deadline);
  const near = (held: number | undefined): boolean =>
    held === undefined || Math.abs(held - number) <= 1e-6 * Math.max(1, Math.abs(number));
  const look = (part: Deadline, patient: boolean) =>
    follow<{ held: number | undefined }>(screen, node, part, (now) =>
      !patient || near(now?.value?.current)
        ? { found: { held: now?.value?.current } }
        : { notYet: `${describeNode(node)} did not become ${number}` },
    );
  const { held } =
    (await deadline.attempt(screen.timing.roundingMs, (part) => look(part, true))) ?? (await look(deadline, false));
  if (near(held)) return valueSet(located, node, String(number), held !== undefined);
  throw new ShotboxError('check-failed', `${describeNode(node)} is ${held}, not ${number}`);
}

/** Of a combo box it chooses that option, and a field it fills. */
export async function setNode(
  screen: Screen,
  located: LocatedNode,
  value: string,
  deadline: Deadline,
): Promise<ValueSet> {
  const { node, query } = located;
  if (node.role === 'combo box') {
    const selected = await selectIn(screen, located, value, query.exact, deadline);
    return { ...selected, value: selected.option };
  }
  if (/^(?:slider|spin button|scroll bar|dial)$/.test(node.role))
    return setNumber(screen, located, parseNumber(node, value), deadline);
  if (isField(node)) return { ...(await fillNode(screen, located, value, deadline)), value };
  if (isSwitch(node) || node.role === 'button') return toggle(screen, located, parseSwitch(node, value), deadline);
  throw new ShotboxError('not-actionable', `${describeNode(node)} has no value to set`);
}

/** Sets a check box, slider or spin button. */
export async function setValue(screen: Screen, query: NodeQuery, value: string, deadline: Deadline): Promise<ValueSet> {
  const prefer: NodeTest = (match) => isSwitch(match) || match.value !== undefined;
  return setNode(screen, await resolveNode(screen, query, { prefer }, deadline), value, deadline);
}

export async function setChecked(screen: Screen, query: NodeQuery, on: boolean, deadline: Deadline): Promise<ValueSet> {
  return toggle(screen, await resolveNode(screen, query, { prefer: isSwitch }, deadline), on, deadline);
}

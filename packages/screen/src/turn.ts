// An action owns the keyboard, the pointer and the focus from its aim to its last check, so parallel calls cannot mix.
import type { Deadline } from '@shotbox/core/internal';
import { perScreen } from './per-screen.js';
import type { Screen } from './screen.js';

interface Action {
  deadline: Deadline;
  turn?: Disposable;
  /** Another has had the turn since this one began or last had it. */
  overtaken: boolean;
}

const actionsOf = perScreen(() => new Set<Action>());

function actionOf(screen: Screen, deadline: Deadline): Action | undefined {
  return [...actionsOf(screen)].find((action) => deadline.isWithin(action.deadline));
}

/** Until the result is disposed of, all that is done within `deadline` is one action. It does not take the turn yet. */
export function beginAction(screen: Screen, deadline: Deadline): Disposable {
  if (actionOf(screen, deadline)) return { [Symbol.dispose]: () => {} };
  const actions = actionsOf(screen);
  const action: Action = { deadline, overtaken: [...actions].some(({ turn }) => turn) };
  actions.add(action);
  return {
    [Symbol.dispose]() {
      action.turn?.[Symbol.dispose]();
      actions.delete(action);
    },
  };
}

/** Waits for the turn, and keeps it. False if another action has had it meanwhile, so that earlier looks are stale. */
export async function takeTurn(screen: Screen, deadline: Deadline): Promise<boolean> {
  const action = actionOf(screen, deadline);
  if (!action || action.turn) return true;
  const others = [...actionsOf(screen)].filter((other) => other !== action);
  if (others.some(({ turn }) => turn)) deadline.note('another action did not finish');
  // The pointer's own queue is the turn: a hold of a button ends it, and whatever else moves the pointer waits for it.
  const turn = await screen.mouse.reserve(action.deadline);
  // The part of the call that asked may have timed out meanwhile, and ended the action.
  if (!actionsOf(screen).has(action)) return (turn[Symbol.dispose](), false);
  action.turn = turn;
  for (const other of actionsOf(screen)) if (other !== action) other.overtaken = true;
  if (others.length > 0) deadline.note('the action did not finish');
  const { overtaken } = action;
  action.overtaken = false;
  return !overtaken;
}

/** Lets others act, such as one that will enable what this one waits for. */
export function giveUpTurn(screen: Screen, deadline: Deadline): void {
  const action = actionOf(screen, deadline);
  action?.turn?.[Symbol.dispose]();
  if (action) action.turn = undefined;
}

/** The same, unless the action has already sent input, which another's must not be mixed with. */
export function yieldTurn(screen: Screen, deadline: Deadline): void {
  if (actionOf(screen, deadline)?.deadline.sent === false) giveUpTurn(screen, deadline);
}

import type * as z from 'zod';
import { typedCall, type Reply, type TypedCall } from '@shotbox/protocol/internal';
import type { CallContext, Operation } from '../runtime/operation.js';
import { announcementOperations, announcementWaitOperations } from './announcements.js';
import { auditOperations } from './audits.js';
import { clipboardOperations } from './clipboard.js';
import { drawnOperations } from './drawn.js';
import { gamepadOperations } from './gamepad.js';
import { keyboardOperations } from './keyboard.js';
import { nodeActionOperations } from './node-actions.js';
import { nodeWaitOperations } from './node-waits.js';
import { nodeOperations } from './nodes.js';
import { pictureWaitOperations } from './picture-waits.js';
import { pictureOperations } from './pictures.js';
import { pointerOperations } from './pointer.js';
import { programOperations } from './programs.js';
import { recordingOperations } from './recording.js';
import { sessionOperations } from './session.js';
import { snapshotOperations } from './snapshot.js';
import { tabOperations } from './tab.js';
import { terminalOperations } from './terminal.js';
import { waitOperations } from './waits.js';
import { watchingOperations } from './watching.js';
import { windowOperations } from './windows.js';

/** Every operation, under the heading that help and the reference list it by. */
export const table = {
  Sessions: [...watchingOperations, ...sessionOperations],
  Programs: [...programOperations],
  Pictures: [...pictureOperations, ...tabOperations],
  Recording: [...recordingOperations],
  Input: [...keyboardOperations, ...pointerOperations, ...clipboardOperations],
  Gamepads: [...gamepadOperations],
  Terminals: [...terminalOperations],
  Windows: [...windowOperations],
  Accessibility: [
    ...snapshotOperations,
    ...nodeOperations,
    ...nodeActionOperations,
    ...auditOperations,
    ...announcementOperations,
  ],
  Waits: [...waitOperations, ...nodeWaitOperations, ...announcementWaitOperations, ...pictureWaitOperations],
  'Programs with no tree': [...drawnOperations],
};

type Entry = (typeof table)[keyof typeof table][number];
type Named<Name> = Extract<Entry, { name: Name }>;

export type OperationName = Entry['name'];
export type InputOf<Name extends OperationName> = z.input<Named<Name>['input']>;
export type ResultOf<Name extends OperationName> = Awaited<ReturnType<Named<Name>['run']>>;

export type TableSignatures = { [Name in OperationName]: { input: InputOf<Name>; result: ResultOf<Name> } };

export const call: TypedCall<TableSignatures> = typedCall();

export const operations: ReadonlyMap<string, Operation> = new Map(
  Object.values<readonly Operation[]>(table)
    .flat()
    .map((operation) => [operation.name, operation]),
);

/** Runs another operation as a part of this one. */
export function callWithin<Name extends OperationName>(
  context: CallContext,
  name: Name,
  input: InputOf<Name>,
  options?: { timeoutMs?: number },
): Promise<Reply<ResultOf<Name>>> {
  return context.call(name, input, options) as Promise<Reply<ResultOf<Name>>>;
}

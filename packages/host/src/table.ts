// Every operation: the built-in ones, and those of each back end and service.
import { typedCall, type Reply, type TypedCall } from '@shotbox/protocol/internal';
import { backends, services, type features } from './features.js';
import { builtIn, type BuiltIn, type Signatures } from './operations/table.js';
import type { Feature } from './runtime/feature.js';
import type { CallContext, Operation } from './runtime/operation.js';
import { sessionOperations } from './session-operations.js';

type Topic = [heading: string, operations: readonly Operation[]];

const builtInTopics: Topic[] = Object.entries(builtIn);
const featureTopics = [...services, ...backends].flatMap(({ operations }: Feature): Topic[] =>
  operations ? [[operations.topic, operations.list]] : [],
);
const afterInput = Object.keys(builtIn).indexOf('Input') + 1;

/** In the order of help. */
export const topics: readonly Topic[] = [
  ['Sessions', sessionOperations],
  ...builtInTopics.toSpliced(afterInput, 0, ...featureTopics),
];

export const operations: ReadonlyMap<string, Operation> = new Map(
  topics.flatMap(([, list]) => list.map((operation) => [operation.name, operation])),
);

type FeatureOperation = NonNullable<(typeof features)[number]['operations']>['list'][number];

export type TableSignatures = Signatures<BuiltIn | FeatureOperation | (typeof sessionOperations)[number]>;
export type OperationName = keyof TableSignatures;
export type InputOf<Name extends OperationName> = TableSignatures[Name]['input'];
export type ResultOf<Name extends OperationName> = TableSignatures[Name]['result'];

export const call: TypedCall<TableSignatures> = typedCall();

/** Runs another operation as a part of this one. */
export function callWithin<Name extends OperationName>(
  context: CallContext,
  name: Name,
  input: InputOf<Name>,
  options?: { timeoutMs?: number },
): Promise<Reply<ResultOf<Name>>> {
  return context.call(name, input, options) as Promise<Reply<ResultOf<Name>>>;
}

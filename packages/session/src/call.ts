import type { TableSignatures } from '@shotbox/host/internal';
import { typedCall, type TypedCall } from '@shotbox/protocol/internal';

/** Runs an operation, with the types that the host's table gives it. */
export const call: TypedCall<TableSignatures> = typedCall();

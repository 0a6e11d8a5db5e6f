import type { TableSignatures } from '@shotbox/host/internal';
import { typedCall, type TypedCall } from '@shotbox/protocol/internal';

/** Node prints it on stderr, and a program can listen for it. */
export function emitWarning(warning: string): void {
  process.emitWarning(warning, 'ShotboxWarning');
}

/** Runs an operation, with the types that the host's table gives it. */
export const call: TypedCall<TableSignatures> = typedCall(emitWarning);

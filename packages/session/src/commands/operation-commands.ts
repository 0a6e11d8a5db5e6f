import { warn, type Command, type Input, type Outcome } from '@shotbox/command-line/internal';
import { connectTo, type Calls, type Manifest, type OperationSpec } from '@shotbox/protocol/internal';

/** Runs one of the table's commands on what its command line gave. */
export async function runOperation(
  calls: Calls,
  spec: OperationSpec,
  given: Input,
  signal?: AbortSignal,
): Promise<Outcome> {
  const {
    session: _session,
    json: _json,
    timeoutMs,
    failed = process.env.SHOTBOX_FAILED || undefined,
    ...input
  } = given;
  const options = { timeoutMs: timeoutMs as number | undefined, failed: failed as string | undefined, signal };
  if (spec.name === 'record') return (await import('./record-command.js')).runRecord(calls, input, options);
  const {
    result,
    text,
    passed,
    undecided,
    reports,
    remarks = [],
    warnings = [],
  } = await calls.request(spec.name, input, options);
  [...remarks, ...warnings].forEach(warn);
  return {
    data: result ?? null,
    text,
    print: reports ? undefined : spec.print,
    status: passed ? 0 : undecided ? 2 : 1,
  };
}

/** The commands that work in a session: the one that `--session` names, or the one that this process runs in. */
export function operationCommands({ operations }: Manifest): Command[] {
  return operations.map((spec) => ({
    ...spec,
    async run(input) {
      // The process exits next, which closes the connection sooner than it could be closed here.
      return runOperation(await connectTo(input.session as string | undefined), spec, input);
    },
  }));
}

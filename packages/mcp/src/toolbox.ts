// What a server offers, whichever transport and protocol it is reached by.
import type { Tool } from '@modelcontextprotocol/server';
import { nearest, quote, ShotboxError } from '@shotbox/core/internal';
import {
  loadToolkit,
  type ModelReply,
  type ToolDefinition,
  type ToolReply,
  type Toolkit,
} from '@shotbox/session/internal';
import type { McpOptions } from './options.js';
import { ownTools, type OwnTool } from './own-tools.js';
import { pageUrls } from './page-urls.js';
import { readPolicy, type Policy } from './policy/policy.js';
import { Sessions } from './sessions.js';

function listed({
  name,
  description,
  inputSchema,
  readOnly,
  destructive = false,
  openWorld = false,
}: ToolDefinition): Tool {
  // Clients assume destructive and open-world. Most of these touch nothing outside a scratch session.
  const annotations = {
    ...(readOnly ? { readOnlyHint: true } : { destructiveHint: destructive }),
    openWorldHint: openWorld,
  };
  return { name, description, inputSchema: inputSchema as Tool['inputSchema'], annotations };
}

function withSession(tool: ToolDefinition): ToolDefinition {
  const { inputSchema } = tool;
  return {
    ...tool,
    inputSchema: { ...inputSchema, properties: { ...inputSchema.properties, session: { type: 'string' } } },
  };
}

export class Toolbox implements AsyncDisposable {
  /** The same, in the same order, for as long as the server runs. */
  readonly tools: Tool[];
  readonly #kit: Toolkit;
  readonly #policy: Policy;
  readonly #sessions: Sessions;
  readonly #own: OwnTool[];

  /** Refuses bad options now, while the operator is there to hear of it. */
  static async open(options: McpOptions): Promise<Toolbox> {
    const [policy, kit] = await Promise.all([readPolicy(options), loadToolkit()]);
    kit.validate('session options', kit.hostOptions, policy.session);
    return new Toolbox(policy, kit);
  }

  private constructor(policy: Policy, kit: Toolkit) {
    this.#kit = kit;
    this.#policy = policy;
    this.#sessions = new Sessions(policy);
    this.#own = ownTools({ policy, sessions: this.#sessions, kit });
    const [launch, ...others] = this.#own.map((tool) => ({ ...tool, inputSchema: kit.listedSchema(tool.input) }));
    this.tools = [launch!, ...kit.toolDefinitions().map(withSession), ...others].map(listed);
  }

  /** Never rejects: a failure is a reply that says how to mend it. */
  call(name: string, given: unknown, signal: AbortSignal): Promise<ModelReply> {
    return this.#kit.replyOf(name, async () => {
      const args = this.#kit.withoutNulls(given ?? {}) as Record<string, unknown>;
      const own = this.#own.find((tool) => tool.name === name);
      if (own) return own.run(args, signal);
      if (name === 'page' && ('url' in args || 'urls' in args)) {
        return pageUrls({ policy: this.#policy, sessions: this.#sessions, kit: this.#kit }, args, signal);
      }
      const names = this.tools.map((tool) => tool.name);
      if (!names.includes(name))
        throw new ShotboxError(
          'bad-input',
          `there is no tool ${quote(name)}: the nearest are ${nearest(name, names).join(', ')}`,
        );
      const { session: id, ...input } = args;
      if (id !== undefined && typeof id !== 'string')
        throw new ShotboxError('bad-input', 'session is an id, such as "s1"');
      return this.#sessions.within(id, async ({ session, confinement }) => {
        return (await session.calls.request(`tool ${name}`, input, { ...confinement, signal })).result as ToolReply;
      });
    });
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.#sessions[Symbol.asyncDispose]();
  }
}

// The calls that a situation can make, each with what the named thing reports when it gets it.
import type { ToolReply } from '@shotbox/session/internal';
import { ShotboxError, type Session } from 'shotbox';
import type { Report } from './programs.js';

export interface Call {
  asked: string;
  wants?: Report;
  run(session: Session, options: { timeoutMs: number }): Promise<unknown>;
}

export function click(name: string, wants: Report = { event: 'click', name }): Call {
  return { asked: `click ${name}`, wants, run: (session, options) => session.a11y.click(name, options) };
}

export function rightClick(name: string): Call {
  return {
    asked: `right-click ${name}`,
    wants: { event: 'menu', name },
    run: (session, options) => session.a11y.click(name, { ...options, button: 'right' }),
  };
}

export function fill(name: string, value: string): Call {
  return {
    asked: `fill ${name} ${JSON.stringify(value)}`,
    wants: { event: 'text', name, value },
    run: (session, options) => session.a11y.fill(name, value, options),
  };
}

export function set(name: string, value: boolean | number): Call {
  return {
    asked: `set ${name} ${value}`,
    wants: { event: typeof value === 'number' ? 'value' : 'toggle', name, value },
    run: (session, options) => session.a11y.set(name, value, options),
  };
}

export function select(name: string, value: string): Call {
  return {
    asked: `select ${name} ${value}`,
    wants: { event: 'select', name, value },
    run: (session, options) => session.a11y.select(name, value, options),
  };
}

export function menu(title: string, name: string): Call {
  return {
    asked: `menu ${title} ${name}`,
    wants: { event: 'click', name },
    run: (session, options) => session.a11y.menu([title, name], options),
  };
}

export function focusWindow(title: string): Call {
  return { asked: `focus ${title}`, run: (session, options) => session.focus(title, options) };
}

/** Keys with no target, while the field of that name has the focus. */
export function typeKeys(name: string, value: string): Call {
  return {
    asked: `type ${JSON.stringify(value)}`,
    wants: { event: 'text', name, value },
    run: (session, options) => session.keyboard.type(value, options),
  };
}

/** The request that the MCP server makes for its `type` tool. With no name, it is meant for a focused field. */
export function typeTool(name: string | undefined, text: string): Call {
  return {
    asked: `tool type ${JSON.stringify({ name, text })}`,
    wants: { event: 'text', name: name ?? 'a focused field', value: text },
    async run(session) {
      const reply = (await session.calls.request('tool type', { name, text })).result as ToolReply;
      // A game takes keys with no field, so the tool may send them, if it then says where they went.
      if (reply.failed || /nothing that takes text/.test(reply.text))
        throw Object.assign(new ShotboxError('not-found', reply.text), { sent: true });
      return reply.text;
    },
  };
}

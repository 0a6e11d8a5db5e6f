// What a session's options add up to. It loads nothing, so whoever starts a session can ask before there is a host.

interface Choices {
  terminal?: string;
  tmux?: boolean;
  tmuxTarget?: string;
  tmuxSocket?: string;
  sandbox?: boolean;
  mount?: string[];
  network?: boolean;
}

export function wantsTerminal({ terminal, tmux, tmuxTarget, tmuxSocket }: Choices): boolean {
  return tmux === true || (terminal ?? tmuxTarget ?? tmuxSocket) !== undefined;
}

const graphicalOptions = ['wayland', 'xwayland', 'xephyr', 'vnc', 'a11y', 'announceLog'];

/** The first of these options that asks for something that only a display server has. */
export function graphicalOption(options: Readonly<Record<string, unknown>>): string | undefined {
  return graphicalOptions.find((name) => (options[name] ?? false) !== false);
}

export function impliesSandbox({ sandbox, mount = [], network }: Choices): boolean {
  return sandbox === true || mount.length > 0 || network === false;
}

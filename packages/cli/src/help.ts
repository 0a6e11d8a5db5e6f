export function help(commandList: string): string {
  return `shotbox runs a Linux program on a sealed display of its own, and lets you look at it, act on it and wait for it.

Usage: shotbox [--session NAME] COMMAND [options]

Examples:
  shotbox shoot blank.png --window app=mousepad -- mousepad
  shotbox run -- sh -c 'xterm & shotbox wait window app=xterm && shotbox type date && shotbox capture term.png'
  shotbox start --name calc --a11y && shotbox spawn --session calc -- gnome-calculator
  shotbox --session calc a11y click 7

${commandList}

Any command takes --help, and --json for its result as data. Times are seconds, or 500ms, 2s, 3m.
Exit status: 0 done, 1 the answer is no, 2 trouble. SHOTBOX_DEBUG=1 shows more of what went wrong.`;
}

// What a job is. Its steps hold only what a person reads on the screen: no places, counts, variables or waits.

export interface Step {
  tool: string;
  arguments: object;
}

export interface Job {
  /** A shell command that makes the job's files, in what becomes the home. `$FIXTURES` is the folder beside this file. */
  prepare?: string;
  launch: string;
  steps: Step[];
  /** A shell command, run in the home, that succeeds once the program has saved the right thing. `$REPLY` is the batch's. */
  check: string;
}

export interface Program {
  name: string;
  /** It cannot speak Wayland, so in a Wayland run it gets Xwayland. */
  needsX?: true;
  jobs: Record<string, Job>;
}

export const step = (tool: string, given: object): Step => ({ tool, arguments: given });
export const click = (name: string, more?: object) => step('click', { name, ...more });
export const doubleClick = (name: string, more?: object) => click(name, { clicks: 2, ...more });
export const rightClick = (name: string, more?: object) => click(name, { button: 'right', ...more });
export const type = (name: string, text: string, more?: object) => step('type', { name, text, ...more });
export const fill = (name: string, text: string, more?: object) => type(name, text, { clear: true, ...more });
/** Into whatever has the keyboard. */
export const typeHere = (text: string, more?: object) => step('type', { text, ...more });
export const menu = (...path: string[]) => step('menu', { path });
export const key = (keys: string) => step('key', { keys });
export const drag = (name: string, to: string) => step('drag', { name, to: { name: to } });
export const save = key('ctrl+s');

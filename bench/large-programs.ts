// The programs of large.bench.ts. Each comes with clicks, and with a model of its own that says what they must do.
import { fileURLToPath } from 'node:url';
import { shellWord } from '@shotbox/core/internal';
import { a11yFixture } from '../test/support/accessible-desktop.js';
import { chromiumApp } from '../test/support/chromium.js';
import { systemPython } from '../test/support/scratch.js';

export interface Click {
  target: { name: string; nth?: number };
  /** What its report must have. */
  effects: RegExp[];
}

export interface Program {
  seed: string;
  /** A line of shell, run in the home. */
  command: string;
  /** Text that shows once it has started. */
  ready: string;
  /** Endless, from the state in which it starts. No place is clicked twice running, which could make a double click. */
  clicks(): Iterator<Click, never>;
}

const fixtures = fileURLToPath(new URL('fixtures', import.meta.url));

function toggled(name: string, state: string, on: boolean): RegExp {
  return new RegExp(`"${name}".*\\(was ${on ? 'not ' : ''}${state}`);
}

const cells = ['B3', 'C7', 'A12', 'C2', 'B15'];

/** The sheet counts from 1 along rows of three. */
function valueOf(cell: string): number {
  return 3 * (Number(cell.slice(1)) - 1) + 'ABC'.indexOf(cell[0]!) + 1;
}

/** Calc on a sheet of 60 numbers. `steps` go round: each is the name of a toolbar's toggle, or `cell` for the next cell. */
export function calc(...steps: string[]): Program {
  return {
    seed: a11yFixture('libreoffice-home'),
    command: 'seq 60 | paste -d, - - - >sheet.csv; exec soffice --norestore --nologo --infilter=CSV:44,34,76 sheet.csv',
    ready: 'C20',
    *clicks() {
      const styled = new Set<string>();
      const has = (cell: string, toggle: string): boolean => styled.has(`${cell} ${toggle}`);
      for (let [current, moves, hasMoved] = ['A1', 0, false]; ;) {
        for (const name of steps) {
          if (name !== 'cell') {
            if (!styled.delete(`${current} ${name}`)) styled.add(`${current} ${name}`);
            // The status bar follows a cell by a timer, so it is the next report that has it.
            const late = hasMoved ? [new RegExp(`Sum: ${valueOf(current)}"`)] : [];
            hasMoved = false;
            yield { target: { name }, effects: [toggled(name, 'checked', has(current, name)), ...late] };
            continue;
          }
          const to = (current = cells[moves++ % cells.length]!);
          hasMoved = true;
          const effects = [new RegExp(`focused.*"${to}"`)];
          yield { target: { name: to }, effects };
        }
      }
    },
  };
}

/** Its first page, where a progress bar pulses and spinners turn all the time. */
export const widgetFactory: Program = {
  seed: fixtures,
  command: 'exec gtk4-widget-factory',
  ready: 'togglebutton',
  *clicks() {
    for (let on = true; ; on = !on) {
      yield { target: { name: 'togglebutton', nth: 0 }, effects: [toggled('togglebutton', 'pressed', on)] };
      yield { target: { name: 'checkbutton', nth: 0 }, effects: [toggled('checkbutton', 'checked', !on)] };
    }
  },
};

export type Toolkit = 'gtk3' | 'qt' | 'page';

export function controls(toolkit: Toolkit, count: number): Program {
  const chromium = chromiumApp('', '--force-renderer-accessibility', '--test-type').map(shellWord).join(' ');
  return {
    seed: fixtures,
    command:
      toolkit === 'page'
        ? `exec ${chromium}"file://$HOME/controls.html?${count}"`
        : `exec ${systemPython} controls.py ${toolkit} ${count}`,
    ready: 'Button 8',
    *clicks() {
      for (let click = 1; ; click++) {
        const name = `Button ${4 * (click % 3)}`;
        yield { target: { name }, effects: [new RegExp(`Click ${click} on ${name}\\.`)] };
      }
    },
  };
}

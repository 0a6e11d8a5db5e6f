// Runs in the browser: see page.ts.
import type { Point, Rect, Size } from '@shotbox/core';
import type { Step } from '@shotbox/trace';
import type { Child, element } from './element.js';

export interface TraceData {
  summary: string;
  /** What the trace lacks. */
  warning?: string;
  screen: Size;
  steps: (Step & { title: string })[];
  output: Record<string, string>;
  /** The address of each stored file. */
  files: Record<string, string>;
}

export function showTrace({ summary, warning, screen, steps, output, files }: TraceData, make: typeof element): void {
  type Shown = TraceData['steps'][number];
  const failed = (step: Shown): boolean => !step.outcome?.ok;
  const verdict = ({ outcome }: Shown): string => outcome?.text ?? 'It did not finish.';
  const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

  function mark(kind: string, box: Point & Partial<Size>): HTMLElement {
    const marker = make('span', { class: kind });
    Object.assign(marker.style, { left: percent(box.x, screen.width), top: percent(box.y, screen.height) });
    if (box.width)
      Object.assign(marker.style, {
        width: percent(box.width, screen.width),
        height: percent(box.height!, screen.height),
      });
    return marker;
  }

  function figure(caption: string, file: string | undefined, point?: Point, regions: Rect[] = []): Child {
    if (!file || !files[file]) return undefined;
    const marks = [point && mark('point', point), ...regions.map((region) => mark('region', region))];
    const picture = make(
      'div',
      { class: 'picture' },
      make('img', { src: files[file], alt: `The screen. ${caption}` }),
      ...marks,
    );
    return make('figure', {}, picture, make('figcaption', {}, caption));
  }

  const block = (heading: string, text: string | undefined, kind = ''): Child[] =>
    text ? [make('h3', {}, heading), make('pre', { class: kind }, text)] : [];
  const folded = (heading: string, text: string | undefined): Child =>
    !!text && make('details', {}, make('summary', {}, heading), make('pre', {}, text));

  function details(step: Shown): Child[] {
    const { outcome, before, after } = step;
    const point = outcome?.point;
    const took = outcome ? `, ${outcome.durationMs} ms` : '';
    const kept = (outcome?.files ?? []).map(({ kind, file, path }) =>
      kind === 'picture'
        ? figure(path ? `Saved as ${path}` : 'Returned to the caller', file)
        : make(
            'p',
            {},
            make('a', { href: files[file] ?? '', download: file.slice(-12) }, `The recording, saved as ${path}`),
          ),
    );
    return [
      make('h2', { tabindex: '-1' }, `Step ${step.step}: ${step.title}`),
      make(
        'p',
        { class: 'quiet' },
        `${new Date(step.time).toLocaleTimeString()}${took}${step.parent ? `, in the batch of step ${step.parent}` : ''}`,
      ),
      ...block(failed(step) ? 'Failed' : 'Result', verdict(step), failed(step) ? 'bad' : ''),
      make(
        'div',
        { class: 'pair' },
        figure(point ? `Before, with the point ${point.x},${point.y} ringed` : 'Before', before?.picture, point),
        figure(
          after?.regions ? 'After, with changed pixels boxed' : 'After',
          after?.picture,
          undefined,
          after?.regions,
        ),
      ),
      ...block('What changed', after && (after.changes ?? (after.regions ? 'Only pixels.' : 'Nothing.'))),
      ...kept,
      folded('Arguments', JSON.stringify(step.input, undefined, 2)),
      folded('Snapshot after it', after?.snapshot),
    ];
  }

  const panel = make('section', { 'aria-label': 'The chosen step' }, 'This run has no steps.');
  const frames = steps.map((step, index) => {
    const picture = files[(step.after ?? step.before)?.picture ?? ''];
    const label = make('span', {}, `${step.step}. ${failed(step) ? 'Failed: ' : ''}${step.title}`);
    const frame = make(
      'button',
      { class: failed(step) ? 'bad' : '' },
      !!picture && make('img', { src: picture, alt: '', loading: 'lazy' }),
      label,
    );
    frame.onclick = () => choose(index);
    frame.onkeydown = (event) => {
      const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: steps.length - 1 }[event.key];
      if (to === undefined || !steps[to]) return;
      event.preventDefault();
      choose(to);
      frames[to]!.focus();
    };
    return frame;
  });

  function choose(index: number): void {
    frames.forEach((frame, at) => {
      frame.setAttribute('aria-current', String(at === index));
      frame.tabIndex = at === index ? 0 : -1;
    });
    frames[index]!.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    panel.replaceChildren(...details(steps[index]!).filter((child) => child !== false && child !== undefined));
  }

  // A batch fails because one of its steps did, and that one is listed.
  const failures = steps.filter(
    (step) => failed(step) && !steps.some((other) => other.parent === step.step && failed(other)),
  );
  const jumps = failures.map((step) => {
    const jump = make('button', { class: 'link' }, `Step ${step.step}, ${step.title}: ${verdict(step).split('\n')[0]}`);
    jump.onclick = () => {
      choose(steps.indexOf(step));
      panel.querySelector('h2')?.focus();
    };
    return make('li', {}, jump);
  });
  const outputs = Object.entries(output).map(([pid, text]) => folded(`Process ${pid}`, text));

  document.body.append(
    make('header', {}, make('h1', {}, 'shotbox trace'), make('p', { class: 'quiet' }, summary)),
    make(
      'main',
      {},
      !!warning && make('p', { role: 'alert', class: 'bad' }, `Warning: ${warning}.`),
      jumps.length > 0 &&
        make('section', {}, make('h2', { class: 'bad' }, 'Failures'), make('ul', { class: 'rows' }, ...jumps)),
      make(
        'section',
        {},
        make('h2', {}, 'Steps'),
        make('ol', { class: 'strip' }, ...frames.map((frame) => make('li', {}, frame))),
      ),
      panel,
      outputs.length > 0 && make('section', {}, make('h2', {}, "The programs' output"), ...outputs),
    ),
  );
  if (steps.length > 0) choose(failures[0] ? steps.indexOf(failures[0]) : 0);
}

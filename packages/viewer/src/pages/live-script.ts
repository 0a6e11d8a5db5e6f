// Runs in the browser: see page.ts.
import type { Size } from '@shotbox/core';
import type { HistoryEntry } from '../history.js';
import type { element } from './element.js';

export interface LiveData {
  name: string;
  screen: Size;
}

export interface Update {
  frame: string;
  state: string;
  /** Base64, and only when the screen has changed. */
  png?: string;
  windows: { title: string; focused: boolean }[];
  driver: 'agent' | 'asked' | 'person';
  lines: number;
}

export function showLive({ name, screen }: LiveData, make: typeof element): void {
  const headers = { authorization: `Bearer ${new URLSearchParams(location.search).get('token')}` };
  const picture = make('img', { alt: "The session's screen", draggable: 'false' });
  const stage = make(
    'div',
    { class: 'picture', role: 'application', 'aria-label': 'The session', tabindex: '-1' },
    picture,
  );
  const status = make('p', { role: 'status', class: 'quiet' }, 'Connecting.');
  const button = make('button', { class: 'primary' }, 'Take over');
  const windows = make('ul', { class: 'rows' });
  const steps = make('ol', { class: 'rows steps', tabindex: '0', 'aria-label': 'Steps, newest first' });
  const side = make(
    'div',
    {},
    make('section', {}, make('h2', {}, 'Windows'), windows),
    make('section', {}, make('h2', {}, 'Steps'), steps),
  );
  document.body.append(
    make('header', {}, make('h1', {}, `shotbox: ${name}`), status, button),
    make('main', { class: 'live' }, make('section', {}, stage), side),
  );

  /** Control lasts as long as this request does, so closing the page hands it back. */
  let hold: AbortController | undefined;
  let driving = false;
  const queue: { type: string }[] = [];
  /** What each key meant when it went down: with Shift let go first, it comes up under another name. */
  const down = new Map<string, string>();

  function showDriver(driver: Update['driver']): void {
    const was = driving;
    driving = hold !== undefined && driver === 'person';
    const ours = driving
      ? 'You have control, and actions wait. Ctrl+Alt+H hands it back.'
      : 'Waiting for the action under way to finish.';
    status.textContent = hold ? ours : driver === 'agent' ? 'Watching.' : 'Someone else has control.';
    button.textContent = hold ? 'Hand back' : 'Take over';
    button.disabled = !hold && driver !== 'agent';
    stage.classList.toggle('driving', driving);
    stage.tabIndex = driving ? 0 : -1;
    if (driving !== was) (driving ? stage : button).focus();
  }

  function handBack(): void {
    hold?.abort();
    hold = undefined;
    // The host lets go of all that is down, and none of this may reach it when control is next taken.
    queue.length = 0;
    down.clear();
    showDriver('agent');
  }

  button.onclick = () => {
    if (hold) return handBack();
    const own = (hold = new AbortController());
    showDriver('asked');
    const ended = (): void => void (hold === own && handBack());
    fetch('/api/control', { method: 'POST', headers, signal: own.signal }).then(ended, ended);
  };

  let sending = false;

  /** One request at a time keeps the events in order. */
  async function send<Event extends { type: string }>(event: Event): Promise<void> {
    if (!driving) return;
    if (event.type === 'move' && queue.at(-1)?.type === 'move') queue.pop();
    queue.push(event);
    if (sending) return;
    sending = true;
    while (queue.length > 0) {
      const body = JSON.stringify({ events: queue.splice(0) });
      // What was lost may have been a release, and handing back makes up for that.
      await fetch('/api/input', { method: 'POST', headers, body }).catch(handBack);
    }
    sending = false;
  }

  function modifiersOf(event: KeyboardEvent | MouseEvent): string[] {
    if (event.getModifierState('AltGraph')) return [];
    return Object.entries({
      shift: event.shiftKey,
      ctrl: event.ctrlKey,
      alt: event.altKey,
      super: event.metaKey,
    }).flatMap(([key, down]) => (down ? key : []));
  }

  function pointOf({ clientX, clientY }: MouseEvent) {
    const box = picture.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.x) * screen.width) / box.width),
      y: Math.floor(((clientY - box.y) * screen.height) / box.height),
    };
  }

  stage.onkeydown = stage.onkeyup = (event) => {
    if (!driving) return;
    event.preventDefault();
    if (event.ctrlKey && event.altKey && event.code === 'KeyH') return handBack();
    const pressed = event.type === 'keydown';
    const key = down.get(event.code) ?? event.key;
    if (pressed) down.set(event.code, key);
    else down.delete(event.code);
    void send({ type: 'key', key, down: pressed, modifiers: modifiersOf(event) });
  };
  stage.onblur = stage.onpointercancel = () => {
    down.clear();
    void send({ type: 'release' });
  };
  // While one button is down, the press or release of another comes as a move that names it.
  stage.onpointerdown =
    stage.onpointerup =
    stage.onpointermove =
      (event) => {
        if (!driving) return;
        if (event.button < 0) return void send({ type: 'move', ...pointOf(event) });
        if (event.type === 'pointerdown') stage.setPointerCapture(event.pointerId);
        void send({
          type: 'button',
          ...pointOf(event),
          button: [1, 2, 3, 8, 9][event.button] ?? 1,
          down: (event.buttons & ([1, 4, 2, 8, 16][event.button] ?? 1)) !== 0,
          modifiers: modifiersOf(event),
        });
      };
  stage.oncontextmenu = () => !driving;
  stage.onwheel = (event) => {
    if (driving) event.preventDefault();
    void send({ type: 'wheel', ...pointOf(event), dx: Math.sign(event.deltaX), dy: Math.sign(event.deltaY) });
  };

  async function get<T>(path: string): Promise<T> {
    const response = await fetch(path, { headers });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()) as T;
  }

  function stepRow({ step, title, ok, text, picture: link }: HistoryEntry): HTMLElement {
    const label = `${step}. ${title}`;
    const outcome = ok === null ? 'Under way.' : `${ok ? '' : 'Failed: '}${text.split('\n')[0]!.slice(0, 160)}`;
    return make(
      'li',
      {},
      link ? make('a', { href: link, target: '_blank' }, label) : label,
      make('p', { class: ok === false ? 'bad' : 'quiet' }, outcome),
    );
  }

  /** It asks for the next state only when it has shown the last, so a slow page skips frames and holds up nobody. */
  async function follow(): Promise<never> {
    for (let has: Partial<Update> = {}; ;) {
      const update = await get<Update>(
        `/api/next?${new URLSearchParams({ frame: has.frame ?? '', state: has.state ?? '' }).toString()}`,
      );
      if (update.png) picture.src = `data:image/png;base64,${update.png}`;
      showDriver(update.driver);
      const rows = update.windows.map(({ title, focused }) =>
        make('li', {}, title || 'Untitled', focused && make('span', { class: 'quiet' }, ' (focused)')),
      );
      windows.replaceChildren(...(rows.length > 0 ? rows : [make('li', { class: 'quiet' }, 'None.')]));
      if (update.lines !== has.lines)
        steps.replaceChildren(...(await get<HistoryEntry[]>('/api/steps')).reverse().map(stepRow));
      await picture.decode();
      has = update;
    }
  }

  follow().catch((error: unknown) => {
    handBack();
    button.disabled = true;
    status.textContent = `No longer live: ${error instanceof TypeError ? 'the viewer has stopped' : (error as Error).message}`;
  });
}

import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { links, openTerminal, deadline } from './open-terminal.js';

describe.each(links)('$name', ({ tmux }) => {
  test('keys arrive as terminfo says they will', async () => {
    const { terminal, key, probe } = await openTerminal({ tmux });
    const capability = (name: string) => execFileSync('tput', ['-T', terminal.env.TERM!, name]);
    const { expectNext } = await probe(capability('smkx').toString());
    const pairs =
      'Up:kcuu1 Left:kcub1 Home:khome End:kend PageDown:knp Delete:kdch1 Insert:kich1 F1:kf1 F5:kf5 F12:kf12 F13:kf13 ' +
      'ctrl+F5:kf29 shift+Tab:kcbt shift+Right:kRIT ctrl+Left:kLFT5 alt+Up:kUP3 shift+Home:kHOM';
    for (const [chord = '', name = ''] of pairs.split(' ').map((pair) => pair.split(':'))) {
      await key(chord);
      await expectNext(capability(name));
    }
  });

  test('chords and text arrive as they are', async () => {
    const { key, type, probe } = await openTerminal({ tmux });
    const { expectNext } = await probe();
    await key(
      'Up',
      'C-c',
      'C-b',
      'ctrl+space',
      'M-x',
      'ctrl+alt+d',
      'A',
      '?',
      'eacute',
      'KP_5',
      'BSpace',
      'Enter',
      'Esc',
    );
    await expectNext('\x1b[A\x03\x02\x00\x1bx\x1b\x04A?é5\x7f\r\x1b');
    const text = 'a; b \\ #{c} Enter -t "$HOME" ~ Éé Øø ÑÜ a<b>c|d 日本 😀;';
    await type(`${text}\n`);
    await expectNext(`${text}\r`);
    await type('0123456789'.repeat(10_000));
    await expectNext('0123456789'.repeat(10_000));
    await expect(key('super+a')).rejects.toThrow('cannot send super+a');
  });

  test('a paste is marked when the program asks, and cannot end itself', async () => {
    const { terminal, key, probe } = await openTerminal({ tmux });
    const marked = await probe('\x1b[?2004h');
    await terminal.paste('é; "#{x}" $y\n\x1b[201~z', deadline());
    await marked.expectNext('\x1b[200~é; "#{x}" $y\r[201~z\x1b[201~');
    await marked.program.kill();

    const plain = await probe('\x1b]52;c;Y29waWVk\x07');
    expect(await terminal.clipboard.get(deadline())).toBe('copied');
    await key('ctrl+shift+v');
    await plain.expectNext('copied');
  });

  test('the mouse follows the modes', async () => {
    const { mouse, keyboard, probe } = await openTerminal({ tmux, size: '200x24' });
    const cell = (column: number, row: number) => ({ x: column * 9 + 4, y: row * 18 + 9 });
    const sgr = await probe('\x1b[?1002h\x1b[?1006h');
    await mouse.click(cell(4, 2), {}, deadline());
    await sgr.expectNext('\x1b[<0;5;3M\x1b[<0;5;3m');
    await mouse.drag(cell(0, 0), cell(1, 0), { button: 3 }, deadline());
    await expect.poll(sgr.received).toMatch(/^\x1b\[<2;1;1M.*\x1b\[<34;2;1M\x1b\[<2;2;1m$/);
    await sgr.expectNext(sgr.received());
    await keyboard.press(['ctrl'], { state: 'down' }, deadline());
    await mouse.scroll(cell(4, 2), { dx: 0, dy: 2 }, deadline());
    await keyboard.releaseAll();
    await sgr.expectNext('\x1b[<81;5;3M'.repeat(2));
    await sgr.program.kill();

    const legacy = await probe('\x1b[?1000h');
    await mouse.click(cell(150, 0), {}, deadline());
    await legacy.expectNext(Buffer.from('\x1b[M \xb7!\x1b[M#\xb7!', 'latin1'));
    await legacy.program.kill();

    const deaf = await probe('\x1b[?1049h');
    await expect(mouse.click(cell(1, 1), {}, deadline())).rejects.toThrow('has not asked for the mouse');
    await mouse.scroll(cell(1, 1), { dx: 0, dy: -1 }, deadline());
    await deaf.expectNext('\x1b[A'.repeat(3));
  });

  test('each query is answered once', async () => {
    const { probe } = await openTerminal({ tmux });
    const { received } = await probe('\x1b[3;7H\x1b[6n\x1b]11;?\x1b\\\x1b[c');
    await expect.poll(received).toMatch(/^\x1b\[3;7R\x1b]11;rgb:1e(1e)?\/1e(1e)?\/1e(1e)?\x1b\\\x1b\[\?[\d;]+c$/);
  });
});

test('sizes, colours and the version are answered', async () => {
  const { probe } = await openTerminal({ size: '50x10' });
  const { expectNext } = await probe(
    '\x1b[14t\x1b[16t\x1b[18t\x1b]4;1;#102030\x07\x1b]4;1;?\x07\x1b[>q\x1b]52;c;?\x07',
  );
  await expectNext('\x1b[4;180;450t\x1b[6;18;9t\x1b[8;10;50t\x1b]4;1;rgb:1010/2020/3030\x1b\\\x1bP>|shotbox\x1b\\');
});

test('a held key repeats', async () => {
  const { keyboard, probe } = await openTerminal();
  const { received } = await probe();
  await keyboard.press(['w'], { state: 'down' }, deadline());
  await expect.poll(received).toMatch(/^w{3,}$/);
});

test('input that nothing would take is refused', async () => {
  const { terminal, type, key } = await openTerminal();
  await expect(type('a')).rejects.toThrow('no program is on the terminal');
  const cat = await terminal.spawn(['cat']);
  await expect(type('a'.repeat(5000))).rejects.toThrow('4,095 bytes');
  await key('ctrl+c');
  expect(await cat.exited).toMatchObject({ signal: 'SIGINT' });
  await expect(key('a')).rejects.toThrow('cat was killed by SIGINT');
});

test('a stopped program is named, by the deadline', async () => {
  const { terminal, type, probe } = await openTerminal();
  const { program } = await probe();
  process.kill(program.pid, 'SIGSTOP');
  await type('a');
  await expect(terminal.drain(deadline(200))).rejects.toThrow('python3 did not read its input');
  await expect(type('a'.repeat(10))).resolves.toBeUndefined();
  expect(await terminal.text()).toBe('listening');
  process.kill(program.pid, 'SIGCONT');
});

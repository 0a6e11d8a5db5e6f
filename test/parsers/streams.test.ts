// What arrives in pieces from another process. Wayland's and the host's own framing are tested in their packages.
import { execFileSync } from 'node:child_process';
import { createCipheriv } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Deadline } from '@shotbox/core/internal';
import { startX11 } from '@shotbox/display-x11';
import { Seal } from '@shotbox/seal';
import { Connection } from '../../packages/a11y/src/bus/connection.js';
import { CallBatch } from '../../packages/a11y/src/bus/encode.js';
import type { Lifeline } from '../../packages/display-sway/src/lifeline.js';
import { SwayIpc } from '../../packages/display-sway/src/sway/ipc.js';
import { decodeCompoundText } from '../../packages/display-x11/src/wire/compound-text.js';
import { openGate } from '../../packages/host/src/backends/vnc-gate.js';
import { Emulator } from '../../packages/term/src/emulator/emulator.js';
import { TmuxControl } from '../../packages/term/src/link/tmux-control.js';
import { ControlReader, tmuxWord, unescapeOutput } from '../../packages/term/src/link/tmux-protocol.js';
import { loadScheme } from '../../packages/term/src/scheme.js';
import { ansiTextOf } from '../../packages/term/src/screen-text.js';
import { anyCuts, cut, junkOf, seeded, serve, textOf, trickle } from '../support/properties.js';
import { root, systemPython, tempDir } from '../support/scratch.js';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

describe("tmux's control mode", () => {
  test('answers and notifications come out whole however the stream is cut, whatever an answer holds', () => {
    const line = textOf(['%end 1 2 1', '%begin ', '%error', '%output ', 'é', '😀', '\r', ' '], 3);
    const message = fc.oneof(
      fc.record({ notification: textOf('a \\\xe9').map((text) => `%output %1 ${text}`) }),
      fc.record({ lines: fc.array(line), failed: fc.boolean(), fromInput: fc.boolean() }),
    );
    fc.assert(
      fc.property(fc.array(message), anyCuts, (messages, cuts) => {
        const stream = messages.map((each, index) => {
          if ('notification' in each) return latin1(`${each.notification}\n`);
          const guard = `1700000000 ${index} ${Number(each.fromInput)}`;
          return Buffer.from(
            [`%begin ${guard}`, ...each.lines, `%${each.failed ? 'error' : 'end'} ${guard}\n`].join('\n'),
          );
        });
        const reader = new ControlReader();
        expect(cut(Buffer.concat(stream), cuts).flatMap((chunk) => [...reader.read(chunk)])).toEqual(messages);
      }),
      seeded(),
    );
  });

  test('a real tmux takes any text as one word, and gives back any bytes that a pane writes', async () => {
    const dir = tempDir();
    const output = Buffer.concat(fc.sample(fc.uint8Array(), seeded(500)));
    await using seal = await Seal.create();
    const socket = `${seal.controlDir}/tmux`;
    await seal.spawn(['tmux', '-D', '-S', socket, '-f', '/dev/null']);
    await expect.poll(() => once(connect(socket).end(), 'connect').then(Boolean, () => false)).toBe(true);
    writeFileSync(`${dir}/output`, output);
    const program = 'stty -opost -echo; echo ready; read go; cat "$0"; read end';
    await using control = new TmuxControl(
      ['-S', socket, 'new-session', 'sh', '-c', program, `${dir}/output`],
      seal.env,
    );
    const heard: Buffer[] = [];
    control.onNotification = (line) => line.startsWith('%output %0 ') && heard.push(unescapeOutput(line.slice(11)));
    await control.attached;

    const text = junkOf([...' \'"\\$#;~{}%\n', '#{host}']).map((rest) => `-${rest.replaceAll('\0', '')}`);
    const arrives = fc.asyncProperty(text, async (word) => {
      await control.run(`set-buffer -b word -- ${tmuxWord(word)}`);
      await control.run(`save-buffer -b word ${tmuxWord(`${dir}/word`)}`);
      expect(readFileSync(`${dir}/word`, 'utf8')).toBe(word);
    });
    await fc.assert(arrives, seeded(50));

    await expect.poll(() => control.run('capture-pane -p')).toContain('ready');
    heard.length = 0;
    await control.run('send-keys Enter');
    await expect.poll(() => Buffer.concat(heard).toString('hex')).toBe(output.toString('hex'));
  });
});

test("a terminal's screen is the same however its output is cut, and can be drawn again from its ANSI text", async () => {
  const scheme = await loadScheme(undefined);
  const screenAfter = (chunks: (Buffer | string)[]) => {
    using emulator = new Emulator({ columns: 40, rows: 1 }, scheme, { width: 9, height: 18 });
    for (const chunk of chunks) emulator.write(chunk);
    return { cells: emulator.rows(), ansi: ansiTextOf(emulator) };
  };
  const styles = '0 1 2 3 4 7 8 9 53 22 31 47 92 104 38;5;200 48;5;16 38;2;1;2;3 48;2;255;0;9'.split(' ');
  const output = textOf([...styles.map((codes) => `\x1b[${codes}m`), ...'ab é語😀'.repeat(3)], 18);
  fc.assert(
    fc.property(output, anyCuts, (text, cuts) => {
      const whole = screenAfter([text]);
      expect(screenAfter(cut(Buffer.from(text), cuts))).toEqual(whole);
      expect(screenAfter([whole.ansi])).toEqual(whole);
    }),
    seeded(50),
  );
});

describe('compound text', () => {
  test('any title that Xlib encodes is read back', async () => {
    await using seal = await Seal.create();
    await using _display = await startX11(seal, { size: { width: 64, height: 64 } });
    // The Omega keeps Xlib from choosing plain Latin-1.
    const titles = fc.sample(
      textOf('a ~\\é¥½łčĝāőЖїґλğשعก€—“語日简體ｱあ한😀').map((text) => `${text}Ω`),
      seeded(15),
    );
    const script = 'for title; do xprop -root -f T 8t -set T "$title"; xprop -root -f T 8x T; done';
    const printed = execFileSync('sh', ['-c', script, 'sh', ...titles], { env: seal.env, encoding: 'utf8' });
    const encoded = printed
      .trim()
      .split('\n')
      .map((line) => Buffer.from(line.match(/0x\w+/g)!.map(Number)));
    expect(encoded.map(decodeCompoundText)).toEqual(titles);
  });

  test('junk never costs the text before it', () => {
    const junk = junkOf([...'\x1b$()-%/@ABCDFGHILMTVY_b\x80\xa4\xff', '\x1b-', '\x1b$(', '\x1b%G']);
    fc.assert(
      fc.property(junk, (text) => decodeCompoundText(latin1(`title${text}`)).startsWith('title')),
      seeded(),
    );
  });
});

describe('D-Bus', () => {
  /** A type, and its values both in GVariant's notation and as we decode them. */
  interface Type {
    signature: string;
    values: fc.Arbitrary<[text: string, decoded: unknown]>;
  }
  const simple = (signature: string, values: fc.Arbitrary<unknown>): Type => ({
    signature,
    values: values.map((value) => [`@${signature} ${JSON.stringify(value)}`, value]),
  });
  const strings = simple('s', textOf('a"é語😀'));
  const structOf = (members: Type[]): Type => ({
    signature: `(${members.map(({ signature }) => signature).join('')})`,
    values: fc
      .tuple(...members.map(({ values }) => values))
      .map((all) => [
        `(${all.map(([text]) => text).join(', ')}${all.length === 1 ? ',' : ''})`,
        all.map(([, value]) => value),
      ]),
  });
  const arrayOf = ({ signature, values }: Type): Type => ({
    signature: `a${signature}`,
    values: fc
      .array(values, { maxLength: 3 })
      .map((all) => [`@a${signature} [${all.map(([text]) => text).join(', ')}]`, all.map(([, value]) => value)]),
  });
  const entryOf = ({ signature, values }: Type): Type => ({
    signature: `{s${signature}}`,
    values: fc.tuple(strings.values, values).map(([key, item]) => [`{${key[0]}, ${item[0]}}`, [key[1], item[1]]]),
  });
  const { struct } = fc.letrec<{ type: Type; struct: Type }>((tie) => ({
    struct: fc.array(tie('type'), { minLength: 1, maxLength: 3 }).map(structOf),
    type: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(
        strings,
        simple('y', fc.nat(255)),
        simple('b', fc.boolean()),
        simple('n', fc.integer({ min: -32_768, max: 32_767 })),
        simple('q', fc.nat(65_535)),
        simple('i', fc.integer()),
        simple('u', fc.nat(2 ** 32 - 1)),
        simple('x', fc.maxSafeInteger()),
        simple('t', fc.maxSafeNat()),
        simple(
          'd',
          fc.integer().map((number) => number / 8),
        ),
        simple('o', fc.constantFrom('/', '/a/b')),
        simple('g', fc.constantFrom('', 'a{sv}')),
      ),
      tie('struct'),
      tie('type').map(arrayOf),
      tie('type').map((type) => arrayOf(entryOf(type))),
      tie('type').map(({ values }): Type => ({
        signature: 'v',
        values: values.map(([text, value]) => [`<${text}>`, value]),
      })),
    ),
  }));

  function repliesFromGlib(count: number) {
    const reply = struct.chain(({ signature, values }) =>
      values.map(([text, body]) => ({ signature: signature.slice(1, -1), text, body })),
    );
    const replies = fc.sample(reply, { ...seeded(), numRuns: count });
    const input = JSON.stringify(replies.map(({ text }, index) => [text, index % 2 === 1]));
    return { replies, stream: execFileSync(systemPython, [`${root}test/parsers/fixtures/dbus-replies.py`], { input }) };
  }

  /** Makes a call for each signature, to a peer that answers with these chunks and hangs up. */
  async function peer() {
    let answer: Buffer[] = [];
    const path = await serve((socket) => {
      const after = (line: string, next: () => void) => () => void socket.once('data', next).write(`${line}\r\n`);
      const reply = () => void trickle(socket, answer).then(() => socket.end());
      socket.once('data', after('DATA', after('OK 0', reply)));
    });
    return async (signatures: string[], chunks: Buffer[]) => {
      answer = chunks;
      using connection = await Connection.toPeer(path, new Deadline());
      const methods = signatures.map((signature) => CallBatch.method('a.b', 'C', '', signature));
      return await Promise.all(methods.map((method) => connection.call(['a.b', '/'], method)));
    };
  }

  test("GLib's replies, of any type and in either byte order, are decoded however the stream is cut", async () => {
    const [{ replies, stream }, ask] = [repliesFromGlib(seeded(100).numRuns), await peer()];
    const decodes = fc.asyncProperty(anyCuts, async (cuts) => {
      expect(
        await ask(
          replies.map(({ signature }) => signature),
          cut(stream, cuts),
        ),
      ).toEqual(replies.map(({ body }) => body));
    });
    await fc.assert(decodes, { ...seeded(), numRuns: 5 });
  });

  test('a damaged stream ends every call, with values or a refusal', async () => {
    const [{ replies, stream }, ask] = [repliesFromGlib(4), await peer()];
    const damage = fc.array(fc.tuple(fc.nat(stream.length - 1), fc.nat(255)), { minLength: 1 });
    const ends = fc.asyncProperty(damage, async (changes) => {
      const bytes = Buffer.from(stream);
      for (const [at, byte] of changes) bytes[at] = byte;
      const answers = await ask(
        replies.map(({ signature }) => signature),
        [bytes],
      );
      return answers.every((answer) => answer === undefined || Array.isArray(answer));
    });
    await fc.assert(ends, seeded(100));
  });
});

test("sway's replies reach those who asked, with events among them, however the stream is cut", async () => {
  let chunks: Buffer[] = [];
  const path = await serve((socket) => void socket.once('data', () => void trickle(socket, chunks)));
  const frame = (type: number, body: unknown) => {
    const json = Buffer.from(JSON.stringify(body));
    return Buffer.concat([Buffer.from('i3-ipc'), Buffer.from(Uint32Array.of(json.length, type).buffer), json]);
  };
  const lifeline = { cut() {}, expect: (start: () => void) => new Promise(start) } as unknown as Lifeline;
  const arrives = fc.asyncProperty(
    fc.array(junkOf(['i3-ipc', 'é'], 3), { maxLength: 4 }),
    anyCuts,
    async (names, cuts) => {
      const windows = names.map((name) => ({ name, shell: 'xdg_shell' }));
      const frames = windows.flatMap((window) => [frame(0x80000003, window), frame(4, window)]);
      chunks = cut(Buffer.concat([frame(2, {}), ...frames]), cuts);
      using ipc = new SwayIpc(path, lifeline);
      let events = 0;
      const [, ...replies] = await Promise.all([ipc.watchWindows(() => events++), ...names.map(() => ipc.windows())]);
      expect([replies.flat(), events]).toEqual([windows, names.length]);
    },
  );
  await fc.assert(arrives, seeded(50));
});

describe("VNC's handshake", () => {
  const password = 'Zx3-pa55';

  function responseTo(challenge: Buffer, guess: string) {
    const mirror = (byte: number) => parseInt([...byte.toString(2).padStart(8, '0')].reverse().join(''), 2);
    return createCipheriv('des-ede3', Buffer.from(guess.repeat(3)).map(mirror), null).update(challenge);
  }

  /** A gate before a server that asks for no password, and then echoes. */
  async function gateway() {
    const visits = { count: 0 };
    const path = await serve((socket) => {
      visits.count++;
      const echo = (choice: Buffer) => socket.pipe(socket).write(Buffer.concat([Buffer.alloc(4), choice.subarray(1)]));
      socket.once('data', () => socket.once('data', echo).write(Buffer.of(1, 1))).write('RFB 003.008\n');
    });
    return Object.assign(await openGate(0, password, path), { visits });
  }

  test('with any version, cut anywhere, the password and nothing else leads to the server', async () => {
    using gate = await gateway();
    const guess = fc.constantFrom(password, password.toLowerCase(), 'Zx3-pa56');
    const admits = fc.asyncProperty(fc.constantFrom(3, 5, 7, 8, 889), guess, anyCuts, async (minor, given, cuts) => {
      const viewer = connect({ port: gate.port, host: '127.0.0.1', noDelay: true }).on('error', () => {});
      const chunks = viewer[Symbol.asyncIterator]() as AsyncIterator<Buffer, undefined>;
      let heard = Buffer.alloc(0);
      const hear = async (length: number) => {
        while (heard.length < length) heard = Buffer.concat([heard, (await chunks.next()).value!]);
        const taken = heard.subarray(0, length);
        heard = heard.subarray(length);
        return taken;
      };
      const [visits, chooses] = [gate.visits.count, minor === 7 || minor === 8];
      await trickle(viewer, cut(latin1(`RFB 003.${String(minor).padStart(3, '0')}\n${chooses ? '\x02' : ''}`), cuts));
      const greeting = latin1(`RFB 003.008\n${chooses ? '\x01\x02' : '\0\0\0\x02'}`);
      expect(await hear(greeting.length)).toEqual(greeting);
      const isRight = given === password;
      const more = isRight ? 'more' : '';
      // A viewer need not wait for the verdict before it goes on.
      await trickle(viewer, cut(Buffer.concat([responseTo(await hear(16), given), latin1(more)]), cuts));
      expect((await hear(4)).readUInt32BE()).toBe(isRight ? 0 : 1);
      expect(String(await hear(more.length))).toBe(more);
      expect(gate.visits.count - visits).toBe(Number(isRight));
      viewer.destroy();
    });
    await fc.assert(admits, seeded(50));
  });

  test('junk is hung up on, and never reaches the server', async () => {
    using gate = await gateway();
    const junk = junkOf(['RFB 003.008\n', 'RFB 003.003\n', '\x01', '\x02', '\0'.repeat(16)], 5);
    const refuses = fc.asyncProperty(junk, async (text) => {
      const viewer = connect(gate.port, '127.0.0.1').on('error', () => {});
      await new Promise((resolve) => viewer.on('close', resolve).resume().end(latin1(text)));
      return gate.visits.count === 0;
    });
    await fc.assert(refuses, seeded(50));
  });
});

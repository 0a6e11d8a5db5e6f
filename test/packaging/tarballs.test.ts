import { writeFileSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { answerOf } from '../mcp/agent.js';
import { inFull } from '../support/full.js';
import { projectWith, rootTarball, tarballsOf } from '../support/install.js';
import { root } from '../support/scratch.js';
import { expectShootToWork } from './works.js';

const timeout = 400_000;

test(
  "npm pack's tarball gives the command, and the library by import, by require and with types",
  { timeout },
  async () => {
    const project = await projectWith(await rootTarball());
    await expectShootToWork(project);

    const use =
      'Session.start({ screen: "320x200" }).then(async (s) => { console.log(s.screen.width); await s.stop(); });';
    writeFileSync(`${project}/a.mjs`, `import { Session } from 'shotbox'; ${use}`);
    writeFileSync(`${project}/b.cjs`, `const { Session } = require('shotbox'); ${use}`);
    for (const file of ['a.mjs', 'b.cjs'])
      expect((await execa(process.execPath, [file], { cwd: project })).stdout).toBe('320');

    writeFileSync(
      `${project}/c.mts`,
      `import { Session } from 'shotbox';
     const session = await Session.start({ a11y: true });
     await session.mouse.click(1, 2, { window: /x/, holdMs: 5 });
     await session.mouse.click(1, 2, { hold: 5 });`,
    );
    const flags = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'esnext'];
    const types = ['--typeRoots', `${root}node_modules/@types`, '--types', 'node'];
    const checked = await execa(`${root}node_modules/.bin/tsc`, [...flags, ...types, 'c.mts'], {
      cwd: project,
      reject: false,
    });
    expect(checked.stdout.split('\n')).toEqual([expect.stringMatching(/^c\.mts\(4,.*'hold' does not exist/)]);
  },
);

test.each(inFull)('@shotbox/cli works from its own tarballs', { timeout }, async () => {
  await expectShootToWork(await projectWith(...(await tarballsOf('cli'))));
});

test.each(inFull)(
  '@shotbox/mcp serves a client from its own tarballs, with shotbox inside the session',
  { timeout },
  async () => {
    const project = await projectWith(...(await tarballsOf('mcp')));
    writeFileSync(`${project}/programs`, 'xterm = xterm -T Packed -e sleep 600\nwindows = shotbox windows\n');
    const client = new Client({ name: 'test', version: '1' });
    onTestFinished(() => client.close());
    const command = `${project}/node_modules/.bin/shotbox-mcp`;
    const args = ['--allow', 'programs', '--out-dir', 'out'];
    await client.connect(new StdioClientTransport({ command, args, cwd: project }));
    const launch = async (program: string) =>
      answerOf(await client.callTool({ name: 'launch', arguments: { program } }, undefined, { timeout }));

    expect(await launch('xterm')).toMatchObject({ failed: false, text: expect.stringContaining('"Packed"') });
    expect((await launch('windows')).text).toMatch(/exited with status 0; its last output:\n```\n.*"Packed"/);
  },
);

// The keeper: the parent of every server and program of one seal. As a subreaper it stays their ancestor whatever they
// do. When its channel closes, for any reason, it ends them all and removes the scratch directory.
import { closeSync } from 'node:fs';
import { endProcesses } from '../end-processes.js';
import { removeLayout, type Layout } from '../home/layout.js';
import { becomeSubreaper, libc, passOnNoDescriptors, reap } from '../keeper/libc.js';
import { posixSpawn } from '../keeper/posix-spawn.js';
import { lentDescriptors, type KeeperMessage, type KeeperRequest } from '../keeper/protocol.js';
import { PidLocks } from '../pid-locks.js';
import { childrenOf, withDescendants } from '../process-table.js';

const programGraceMs = 600;
const serverGraceMs = 500;

const layout = JSON.parse(process.argv[2]!) as Layout;
const servers = new Set<number>();
const links: string[] = [];
const locks = new PidLocks();
let ending = false;

function send(message: KeeperMessage): void {
  if (process.connected) process.send?.(message, () => {});
}

function reapAll(): void {
  for (let ended = reap(-1); ended; ended = reap(-1)) {
    servers.delete(ended.pid);
    send({ type: 'exit', ...ended });
  }
}

function descendants(include: (child: number) => boolean): number[] {
  reapAll();
  return withDescendants(childrenOf(process.pid).filter(include));
}

function endPrograms(): Promise<void> {
  return endProcesses(() => descendants((child) => !servers.has(child)), programGraceMs);
}

async function end(): Promise<void> {
  if (ending) return;
  ending = true;
  await endPrograms();
  await endProcesses(() => descendants(() => true), serverGraceMs);
  locks.removeAbandoned();
  removeLayout(layout, links);
  process.exit(0);
}

function serve({ id, ...request }: KeeperRequest & { id: number }): void {
  const reply = (value = 0): void => send({ type: 'reply', id, value });
  if (request.type === 'own-link') {
    links.push(request.path);
    reply();
  } else if (request.type === 'end-programs') {
    void endPrograms().then(() => reply());
  } else if (!ending) {
    const pid = posixSpawn(request.launch);
    if (request.launch.server) servers.add(pid);
    locks.note(pid, request.launch.locks);
    // Whoever reads those streams must see them end with the program.
    if (request.launch.streams.kind === 'lent') lentDescriptors.forEach((descriptor) => closeSync(descriptor));
    reply(pid);
  }
}

// Out of the caller's process group, so that what signals the whole group leaves someone to clean up.
libc.setpgid(0, 0);
becomeSubreaper();
passOnNoDescriptors();
process.on('SIGCHLD', reapAll);
process.on('message', serve);
for (const event of ['disconnect', 'SIGTERM', 'SIGINT', 'SIGHUP']) process.on(event, () => void end());
if (!process.connected) void end();

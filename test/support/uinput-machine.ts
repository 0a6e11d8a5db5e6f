// Runs a command where /dev/uinput can be written to: here if it can, else in QEMU on Debian's kernel, with this
// machine's files. scripts/setup.d/test-kernel fetches the kernel.
import { execFile, execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { shellWord } from '@shotbox/core/internal';
import { uinputProblem } from '@shotbox/gamepad';
import { root } from './scratch.js';

const kernel = join(root, '.cache/kernel');
const run = promisify(execFile);

/** The guest's first process. Its root is ours, read-only, under a layer in memory; only `shared` is written through. */
function initScript(shared: string) {
  return `#!/busybox sh
set -e
/busybox mkdir /bin /ours /layer /guest
/busybox --install -s /bin
for module in /modules/*; do insmod "$module"; done
mount -t 9p -o ro,trans=virtio,msize=512000,cache=loose root /ours
mount -t tmpfs layer /layer
mkdir /layer/upper /layer/work
mount -t overlay -o lowerdir=/ours,upperdir=/layer/upper,workdir=/layer/work guest /guest
mount -t 9p -o trans=virtio,msize=512000 shared /guest${shellWord(shared)}
mount -t proc proc /guest/proc
mount -t sysfs sys /guest/sys
mount -t devtmpfs dev /guest/dev
mkdir -p /guest/dev/pts /guest/dev/shm /guest/tmp/.X11-unix
mount -t devpts pts /guest/dev/pts
for folder in run dev/shm tmp/.X11-unix; do mount -t tmpfs fresh /guest/$folder; done
ip link set lo up
cp /busybox /guest/run/busybox
# bubblewrap pivots the root, which neither an initramfs nor a chroot allows.
exec switch_root /guest /bin/sh -c '/bin/sh "$0"; /run/busybox poweroff -f' ${shellWord(join(shared, 'job.sh'))}
`;
}

async function boot(shared: string, timeoutMs: number) {
  if (!existsSync(join(kernel, 'vmlinuz'))) throw new Error('no kernel to boot: run scripts/setup test');
  const tree = join(shared, 'initramfs');
  mkdirSync(tree);
  cpSync(join(kernel, 'modules'), join(tree, 'modules'), { recursive: true });
  copyFileSync('/bin/busybox', join(tree, 'busybox'));
  writeFileSync(join(tree, 'init'), initScript(shared), { mode: 0o755 });
  execFileSync('sh', ['-c', 'find . | cpio --quiet -o -H newc > ../initramfs.cpio'], { cwd: tree });
  const share = (tag: string, path: string) =>
    `local,mount_tag=${tag},path=${path},security_model=none,multidevs=remap`;
  const { stdout } = await run(
    'qemu-system-x86_64',
    [
      // While the guest works, its clock counts instructions, so a busy host does not use up its deadlines.
      ['-accel', 'tcg', '-icount', 'shift=1'],
      ['-m', '2048', '-nodefaults', '-nic', 'none', '-no-reboot'],
      ['-display', 'none', '-serial', 'stdio'],
      ['-kernel', join(kernel, 'vmlinuz'), '-initrd', join(shared, 'initramfs.cpio')],
      ['-append', 'console=ttyS0 quiet panic=-1 mitigations=off no_timer_check cryptomgr.notests'],
      ['-virtfs', `${share('root', '/')},readonly=on`, '-virtfs', share('shared', shared)],
    ].flat(),
    { timeout: timeoutMs },
  );
  return stdout;
}

/** Runs `argv` in `shared`, a folder whose files the caller can read afterwards. Rejects with its output if it fails. */
export async function runWithUinput(argv: string[], shared: string, timeoutMs: number) {
  const job = join(shared, 'job.sh');
  const command = ['env', '-i', `PATH=${process.env.PATH}`, `HOME=${shared}`, ...argv].map(shellWord).join(' ');
  writeFileSync(job, `cd ${shellWord(shared)}\n${command} </dev/null >output 2>&1\necho $? >status\n`);
  const running = uinputProblem() ? boot(shared, timeoutMs) : run('sh', [job], { timeout: timeoutMs }).then(() => '');
  const consoleText = await running.catch(String);
  const read = (name: string) => (existsSync(join(shared, name)) ? readFileSync(join(shared, name), 'utf8') : '');
  if (read('status') !== '0\n') throw new Error(`${argv.join(' ')} failed:\n${read('output')}\n${consoleText}`);
  return read('output');
}

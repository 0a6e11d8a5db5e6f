// Films the README's GIF: node film.mjs OUT.gif
import { fileURLToPath } from 'node:url';
import { Session } from 'shotbox';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

const session = await Session.start({
  screen: '960x500',
  a11y: true,
  dark: true,
  fonts: 'bundled',
  seed: beside('../calculator/home'),
  env: { GSETTINGS_BACKEND: 'keyfile' },
});
try {
  await session.spawn(['gnome-calculator']);
  await session.wait.window('Calculator');
  const [{ width }] = await session.resize('360x500', { window: 'Calculator' });

  const looks = ['-fa', 'DejaVu Sans Mono', '-fs', '11', '-bg', '#14161b', '-fg', '#aab2c0', '-b', '18', '-bw', '0'];
  await session.spawn(['xterm', ...looks, '-geometry', `+${width}+0`, '-e', beside('tour.sh')], { cwd: session.home });
  await session.wait.window('app=xterm');
  await session.resize(`${960 - width}x500`, { window: 'app=xterm' });
  await session.focus('Calculator');
  await session.wait.stable();

  const recording = await session.record(process.argv[2] ?? 'tour.gif', { pointer: true, fps: 10 });
  await session.run(['touch', `${session.home}/action`]);
  await session.wait.ready({ timeoutMs: 120_000 });
  await recording.stop();
} finally {
  await session.stop();
}

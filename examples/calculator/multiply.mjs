// The same job through the library: node multiply.mjs OUT.png
import { fileURLToPath } from 'node:url';
import { Session } from 'shotbox';

const session = await Session.start({
  a11y: true,
  seed: fileURLToPath(new URL('home', import.meta.url)),
  env: { GSETTINGS_BACKEND: 'keyfile' },
});
try {
  await session.spawn(['gnome-calculator']);
  await session.wait.window('Calculator');
  for (const name of ['1', '2', '×', '3', '4', '=']) await session.getByRole('button', { name }).click();
  await session.wait.node('[0-9]+', { state: 'editable' });
  console.log(await session.getByRole('text').first().text());
  await session.capture(process.argv[2] ?? 'calculator.png', { window: 'Calculator', park: true });
} finally {
  await session.stop();
}

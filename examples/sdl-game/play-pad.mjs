// shotbox run --gamepads 1 -- node examples/sdl-game/play-pad.mjs [OUT.png]
import { fileURLToPath } from 'node:url';
import { here } from 'shotbox';

const session = await here();
const pad = session.pad(1);
await session.spawn([fileURLToPath(new URL('coins.py', import.meta.url))]);
await session.wait.window('Coins: 2 to go', { timeoutMs: 120_000 });

// The stick stays where it is put, until the game says that it has arrived.
for (const [x, y, arrived] of [
  [1, 0, '1 to go'],
  [0, 1, '0 to go'],
  [-1, 0, 'At the door'],
]) {
  await pad.stick('left', x, y);
  await session.wait.window(`Coins: ${arrived}`);
}
await pad.neutral();
await pad.press('a');
await session.capture(process.argv[2] ?? 'out/coins.png', { window: 'Coins: You win', stableMs: 200 });

// Shows a scene in a named session, and prints the program's pid: show.ts SESSION TOOLKIT SCENE [SCALE].
import { Session } from 'shotbox';
import scenes from './fixtures/scenes.json' with { type: 'json' };
import { launch, toolkits } from './programs.js';

const [name, given, scene = '', scale = '1'] = process.argv.slice(2);
const toolkit = toolkits.find((known) => known === given);
if (!toolkit || !Object.hasOwn(scenes, scene)) {
  console.error(`show.ts SESSION ${toolkits.join('|')} SCENE [SCALE]\nScenes: ${Object.keys(scenes).join(', ')}`);
  process.exit(2);
}
await using session = await Session.attach(name);
const { pid } = await launch(session, toolkit, { scene, scale: Number(scale) });
await session.wait.node('Hostile scene 1');
console.log(pid);

// An agent's loop, through a real MCP client on stdio.
//
// A click: on a GTK 3 button that counts its clicks in a label, timed until the reply. The peer is what agents' tools
// commonly do on the same display: xdotool, a sleep of 700 ms, and ImageMagick's import. A reply is stale unless it has
// the new count. Jobs: the calls made, and the characters of text returned, with the job's result checked.
import { connect, refOf } from '../test/mcp/agent.js';
import { contest, fact, roundsOf, type Row } from './measure.js';
import { naiveLoopOn, naivePeer, pointOf } from './naive-loop.js';

async function* clicking(): AsyncGenerator<Row> {
  await using agent = await connect();
  const naiveClick = await naiveLoopOn(agent);
  await agent.call('launch', { program: 'desk' });
  const { text } = await agent.call('snapshot', { find: 'Count', bounds: true });
  const point = pointOf(text, 'Count');
  let [count, stale] = [0, 0];
  const click = async (): Promise<void> => {
    const reply = await agent.call('click', { ref: refOf(text, 'Count') });
    if (!reply.text.includes(`"Count ${++count}"`)) stale++;
  };
  yield await contest({
    work: 'A click to a settled, observed result, GTK',
    peer: naivePeer,
    rounds: 15,
    goal: 5,
    ours: click,
    async theirs() {
      count++;
      await naiveClick(point);
    },
  });
  stale = 0;
  const clicks = roundsOf(200);
  for (let round = 0; round < clicks; round++) await click();
  yield fact(`Stale results in ${clicks} clicks`, String(stale), '0', stale === 0);
  const chars = JSON.stringify((await agent.client.listTools()).tools).length;
  yield fact('The MCP tool list', `${chars} characters`, 'under 18,000', chars < 18_000);
}

type Call = [tool: string, args: object];
const batch = (...calls: Call[]): Call => [
  'batch',
  { steps: calls.map(([tool, args]) => ({ tool, arguments: args })) },
];

async function job(work: string, calls: Call[], wanted: string): Promise<Row> {
  await using agent = await connect([], { more: 'editor = gnome-text-editor' });
  const replies: string[] = [];
  for (const call of calls) replies.push((await agent.call(...call)).text);
  return fact(
    work,
    `${calls.length} calls, ${replies.join('').length} characters`,
    `the reply has ${wanted}`,
    replies.at(-1)!.includes(wanted),
  );
}

export default async function* (): AsyncGenerator<Row> {
  yield* clicking();
  const presses = ['1', '2', '×', '3', '4', '='].map((name): Call => ['click', { name }]);
  yield await job('12 × 34 in gnome-calculator', [['launch', { program: 'calculator' }], batch(...presses)], '408');
  yield await job(
    'Type and Save As in gnome-text-editor',
    [
      ['launch', { program: 'editor' }],
      batch(['type', { text: 'Dear diary' }], ['key', { keys: 'ctrl+shift+s', wait_for: 'Cancel' }]),
      batch(
        ['type', { text: '~/diary.txt', clear: true, submit: true }],
        ['wait', { for: 'file', pattern: 'diary.txt' }],
        ['read_file', { path: 'diary.txt' }],
      ),
    ],
    'Dear diary',
  );
}

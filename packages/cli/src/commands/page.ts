import type { Command, Field } from '@shotbox/command-line';
import type { Manifest } from '@shotbox/session/internal';

const sharedWithTab = ['width', 'height', 'deviceScale', 'mobile', 'fullPage', 'waitFor', 'waitTimeoutMs'];

export function pageCommand({ operations }: Manifest): Command {
  const tabFields = operations.find(({ name }) => name === 'tab')?.fields ?? [];
  const fields: Field[] = [
    {
      key: 'out',
      kind: 'string',
      placeholder: 'OUT.png|OUTDIR',
      required: true,
      description: 'A file for one URL, or a folder.',
    },
    {
      key: 'urls',
      kind: 'string',
      placeholder: 'URL',
      required: true,
      many: true,
      description: 'An address, or the path of a file.',
    },
    ...tabFields.filter(({ key }) => sharedWithTab.includes(key)),
    {
      key: 'timeoutMs',
      flag: 'timeout',
      kind: 'duration',
      description: 'How long each page has to load. Default: 30s.',
    },
  ];
  return {
    name: 'page',
    topic: 'Pictures',
    summary: 'Take pictures of URLs in a fresh headless Chromium, and report their errors.',
    description:
      'It needs no session; outside one, the viewport is 1280x800 by default. It exits with 1 if a page did not load or --wait-for was not met.',
    examples: [
      'shotbox page home.png localhost:3000 --width 390 --height 844 --mobile',
      "shotbox page shots http://localhost:3000/ http://localhost:3000/about --full-page --wait-for 'main h1'",
    ],
    fields,
    run: async (input) => (await import('./page-run.js')).runPage(input),
  };
}

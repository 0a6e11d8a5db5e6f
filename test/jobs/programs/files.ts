import { click, drag, rightClick, typeHere, type Program } from '../job.js';

const prepare = 'mkdir -p papers/Archive && cd papers && touch draft.txt "old draft.txt" report_2026.txt';
const rename = (item: string) => [
  rightClick('draft.txt'),
  click(item),
  typeHere('final.txt', { clear: true, submit: true }),
];
const archive = drag('old draft.txt', 'Archive');
const holds = (files: string) => `[ "$(cd papers; find . -type f | sort | xargs)" = '${files} ./report_2026.txt' ]`;
const [renamed, tidied] = [holds('./final.txt ./old draft.txt'), holds('./Archive/old draft.txt ./final.txt')];

export const fileManagers: Program[] = [
  {
    name: 'Thunar',
    jobs: {
      'thunar-far-rename': {
        prepare: 'mkdir scans && touch scans/scan_{10..45}.pdf',
        launch: 'thunar scans',
        steps: [rightClick('scan_41.pdf'), click('Rename...'), typeHere('lease.pdf', { clear: true, submit: true })],
        check: '[ -f scans/lease.pdf -a ! -f scans/scan_41.pdf -a $(ls scans | wc -l) = 36 ]',
      },
    },
  },
  {
    name: 'Nautilus',
    jobs: { 'nautilus-rename': { prepare, launch: 'nautilus papers', steps: rename('Rename…'), check: renamed } },
  },
  {
    name: 'PCManFM',
    needsX: true,
    jobs: {
      'pcmanfm-tidy': { prepare, launch: 'pcmanfm papers', steps: [archive, ...rename('Rename...')], check: tidied },
    },
  },
  {
    name: 'Dolphin',
    jobs: {
      'dolphin-tidy': {
        prepare,
        launch: 'dolphin papers',
        steps: [click('Details'), ...rename('Rename...'), archive, click('Move Here')],
        check: tidied,
      },
    },
  },
];

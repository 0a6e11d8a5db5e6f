import { click, fill, menu, save, type Program } from '../job.js';

export const editors: Program[] = [
  {
    name: 'Mousepad',
    toolkit: 'GTK 3',
    jobs: {
      'mousepad-save-as': {
        prepare: `echo 'tea, then toast' >list.txt`,
        launch: 'mousepad list.txt',
        steps: [menu('File', 'Save As...'), fill('Name:', 'copy.txt'), click('Save'), save],
        check: 'cmp list.txt copy.txt',
      },
    },
  },
];

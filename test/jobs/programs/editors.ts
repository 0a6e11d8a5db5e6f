import { click, fill, menu, save, step, type, typeHere, type Program } from '../job.js';

const letter = `{ echo 'Dear 😀 Ada,'; seq -f 'Line %g of the letter.' 400; echo 'Yours, Bob'; } >letter.txt`;
const select = (text: string, more?: object) => step('select', { text, ...more });

export const editors: Program[] = [
  {
    name: 'Mousepad',
    jobs: {
      'mousepad-last-word': {
        prepare: letter,
        launch: 'mousepad letter.txt',
        steps: [select('Bob'), typeHere('Carol'), save],
        check: `grep -qx 'Yours, Carol' letter.txt`,
      },
    },
  },
  {
    name: 'FeatherPad',
    jobs: {
      'featherpad-cut-lines': {
        prepare: letter,
        launch: 'featherpad letter.txt',
        steps: [select('Line 2 of', { through: 'Line 399 of' }), typeHere('Rest of'), save],
        check: `[ $(wc -l <letter.txt) = 5 ] && grep -qx 'Rest of the letter.' letter.txt`,
      },
    },
  },
  {
    name: 'GNOME Text Editor',
    jobs: {
      'text-editor-word': {
        prepare: letter,
        launch: 'gnome-text-editor letter.txt',
        steps: [select('Ada'), typeHere('Zoë'), save],
        check: `grep -qx 'Dear 😀 Zoë,' letter.txt`,
      },
    },
  },
  {
    name: 'Geany',
    jobs: {
      'geany-preferences': {
        launch: 'geany',
        steps: [
          menu('Edit', 'Preferences'),
          click('Editor'),
          click('Indentation'),
          type('Width', '3'),
          click('Spaces'),
          click('Tools'),
          fill('Grep', 'rg'),
          click('OK'),
        ],
        check: `[ $(grep -cxE 'pref_editor_tab_width=3|indent_type=0|grep_cmd=rg' .config/geany/geany.conf) = 3 ]`,
      },
    },
  },
  {
    name: 'Kate',
    jobs: {
      'kate-replace': {
        prepare: `echo 'tea and more tea' >tea.txt`,
        launch: 'kate tea.txt',
        steps: [
          menu('Edit', 'Replace...'),
          type('Find:', 'tea'),
          type('Replace:', 'milk'),
          click('Replace All'),
          menu('File', 'Save As...'),
          fill('File name:', 'milk.txt'),
          click('Save'),
        ],
        check: `grep -qx 'milk and more milk' milk.txt`,
      },
    },
  },
  {
    name: 'Meld',
    jobs: {
      'meld-merge': {
        prepare: `printf 'one\\ntwo\\n' >left.txt; printf 'one\\nzwei\\n' >right.txt`,
        launch: 'meld left.txt right.txt',
        steps: [click('Push current change to the right'), click('Save file in this pane')],
        check: 'cmp left.txt right.txt',
      },
    },
  },
  {
    name: 'jEdit',
    needsX: true,
    jobs: {
      'jedit-options': {
        prepare: `mkdir .jedit && printf 'firstTime=false\\ntip.show=false\\n' >.jedit/properties`,
        launch: 'jedit',
        steps: [
          menu('Utilities', 'Global Options...'),
          click('Editing'),
          type('Tab width:', '2'),
          type('Word wrap:', 'soft'),
          click('OK'),
        ],
        check: 'grep -q buffer.tabSize=2 .jedit/properties && grep -q buffer.wrap=soft .jedit/properties',
      },
    },
  },
  {
    name: 'IDLE',
    needsX: true,
    jobs: {
      'idle-replace': {
        prepare: `printf 'colour = 1\\nprint(colour)\\n' >paint.py`,
        launch: '/usr/bin/idle paint.py',
        steps: [
          menu('Edit', 'Replace...'),
          type('Find:', 'colour'),
          type('Replace with:', 'shade'),
          click('Replace All'),
          menu('File', 'Save'),
        ],
        check: `[ "$(xargs <paint.py)" = 'shade = 1 print(shade)' ]`,
      },
    },
  },
  {
    name: 'NEdit',
    needsX: true,
    jobs: {
      'nedit-replace': {
        prepare: `echo 'one cat, two cats' >pets.txt`,
        launch: 'nedit pets.txt',
        steps: [
          menu('Search', 'Replace...'),
          type('String to Find:', 'cat'),
          type('Replace With:', 'dog'),
          click('Window'),
          menu('File', 'Save'),
        ],
        check: `grep -qx 'one dog, two dogs' pets.txt`,
      },
    },
  },
];

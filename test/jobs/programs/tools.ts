import { click, fill, menu, save, type, type Program } from '../job.js';

const sql = (statements: string) => `python3 -c "import sqlite3; db = sqlite3.connect('people.db'); ${statements}"`;
const people = sql(
  `db.execute('create table people(name text, age integer)'); db.executemany('insert into people values(?, ?)', [(f'Person {i}', i + 20) for i in range(120)]); db.commit()`,
);
const gives = (query: string, rows: string) => `[ "$(${sql(`print(*db.execute('${query}'))`)})" = "${rows}" ]`;

const repository = `git init -q -b main repo && cd repo && git config user.name Test && git config user.email test@example.org && echo one >hello.txt && git add . && git commit -qm First`;

export const tools: Program[] = [
  {
    name: 'DB Browser for SQLite',
    jobs: {
      'sqlitebrowser-edit': {
        prepare: people,
        launch: 'sqlitebrowser people.db',
        steps: [click('Browse Data'), type('Person 90', 'Zoë'), type('27', '99'), save],
        check: gives('select * from people where rowid in (8, 91)', `('Person 7', 99) ('Zoë', 110)`),
      },
      'sqlitebrowser-create': {
        prepare: people,
        launch: 'sqlitebrowser people.db',
        steps: [click('Create Table'), type('Table', 'pets'), click('Add'), type('Field1', 'legs'), click('OK'), save],
        check: gives('select count(legs) from pets', '(0,)'),
      },
    },
  },
  {
    name: 'git gui',
    needsX: true,
    jobs: {
      'git-gui-commit': {
        prepare: `${repository} && echo two >>hello.txt && echo pass >other.py`,
        launch: 'cd repo && git gui',
        steps: [
          click('hello.txt'),
          menu('Commit', 'Stage To Commit'),
          type('Commit Message:', 'Add a second line'),
          click('Commit'),
        ],
        check: `[ "$(git -C repo log -1 --format=%s --name-only | xargs)" = 'Add a second line hello.txt' ]`,
      },
    },
  },
  {
    name: 'FLUID',
    needsX: true,
    jobs: {
      'fluid-function': {
        prepare: `printf '# data file for the Fltk User Interface Designer (fluid)\\nversion 1.0308\\n' >app.fl`,
        launch: 'fluid app.fl',
        steps: [
          menu('New', 'Code', 'Function/Method'),
          fill('Name(args)', 'greet()'),
          click('OK'),
          menu('File', 'Save'),
        ],
        check: `grep -q 'Function {greet()}' app.fl`,
      },
    },
  },
  {
    name: 'GNOME Clocks',
    jobs: {
      'clocks-alarm': {
        // By default a session's settings are kept in memory, where no check can see them.
        launch: 'GSETTINGS_BACKEND=keyfile gnome-clocks',
        steps: [
          click('Alarms'),
          click('Add Alarm…'),
          type('Name', 'Tea'),
          type('Ring Duration', '10 minutes'),
          click('Add'),
        ],
        check: `grep "'Tea'" .config/glib-2.0/settings/keyfile | grep -q "'ring_minutes': <10>"`,
      },
    },
  },
  {
    name: 'Elisa',
    jobs: {
      'elisa-settings': {
        launch: 'elisa',
        steps: [menu('Application Menu', 'Configure Elisa...'), click('Start playing on startup'), click('OK')],
        check: 'grep -qx PlayAtStartup=true .config/elisarc',
      },
    },
  },
  {
    name: 'VLC',
    needsX: true,
    jobs: {
      'vlc-preferences': {
        launch: 'vlc --no-qt-privacy-ask',
        steps: [
          menu('Tools', 'Preferences'),
          type('Continue playback?', 'Never'),
          click('Video'),
          fill('Prefix', 'shot-'),
          type('Format', 'jpg'),
          click('Save'),
        ],
        check: `[ $(grep -cxE 'qt-continue=0|snapshot-prefix=shot-|snapshot-format=jpg' .config/vlc/vlcrc) = 3 ]`,
      },
    },
  },
];

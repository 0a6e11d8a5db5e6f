import { click, doubleClick, menu, rightClick, type, type Job, type Program, type Step } from '../job.js';

const prepare = 'mkdir profile && cp "$FIXTURES/booking.html" .';
const booking = (launch: string): Job => ({
  prepare,
  launch,
  steps: [
    type('Guest', 'Søren Ōno'),
    type('Room', 'Suite'),
    type('Arrival', '2028-02-29'),
    click('Breakfast'),
    click('Book'),
  ],
  check: `grep -qxF 'Søren Ōno|Suite|2028-02-29|on' Downloads/booking.txt`,
});
const firefox = 'firefox-esr --profile profile booking.html';

const mail = (steps: Step[], check: string): Job => ({
  prepare: 'cp -r "$FIXTURES/mail" .',
  launch: 'thunderbird --profile mail',
  steps,
  check,
});
const events = `import sqlite3; print(*sqlite3.connect('local.sqlite').execute('select title, event_start / 1000000 from cal_events'))`;

export const internet: Program[] = [
  {
    name: 'Firefox',
    jobs: {
      'firefox-booking': booking(firefox),
      'firefox-privacy': {
        prepare,
        launch: firefox,
        steps: [
          menu('Firefox', 'Settings'),
          click('Privacy and security'),
          click('Tell websites not to sell or share my data'),
        ],
        check: `grep -qF 'privacy.globalprivacycontrol.enabled", true' profile/prefs.js`,
      },
    },
  },
  { name: 'Chromium', needsX: true, jobs: { 'chromium-booking': booking('chromium booking.html') } },
  {
    name: 'Thunderbird',
    jobs: {
      'thunderbird-move': mail(
        [
          doubleClick('ada@example.org', { role: 'tree item' }),
          click('Inbox'),
          rightClick('Bill number 2'),
          menu('Move To', 'ada@example.org', 'Bills'),
        ],
        `[ "$(grep ^Subject mail/Mail/pop/Bills)" = 'Subject: Bill number 2' ]`,
      ),
      'thunderbird-draft': mail(
        [
          click('New Message'),
          type('To', 'bob@example.org'),
          type('Subject', 'Lunch'),
          type('Message body', 'At noon?'),
          menu('File', 'Save As', 'Draft'),
        ],
        `[ $(grep -cE '^To: bob@example.org|^Subject: Lunch|At noon[?]' mail/Mail/pop/Drafts) = 3 ]`,
      ),
      'thunderbird-event': mail(
        [
          click('Calendar'),
          click('Enable'),
          click('New Event'),
          type('Title:', 'Dentist'),
          type('Start:', '2027-03-04'),
          type('Start: time', '09:30'),
          click('Save and Close'),
        ],
        `cp mail/calendar-data/local.sqlite* . && [ "$(python3 -c "${events}")" = "('Dentist', 1804152600)" ]`,
      ),
    },
  },
];

import { fixture, notebookSuite, python } from './suite.js';

notebookSuite('GTK 3', { command: python('gtk-notes.py', '3'), selects: 'rows' });
notebookSuite('GTK 4', { command: python('gtk-notes.py', '4') });
notebookSuite('Qt 5', { command: python('qt-notes.py', '5'), selects: 'cells' });
notebookSuite('Qt 6 on Wayland', { command: python('qt-notes.py', '6'), selects: 'cells', options: { wayland: true } });
notebookSuite('Swing', { command: ['java', fixture('Notes.java')], selects: 'cells' });

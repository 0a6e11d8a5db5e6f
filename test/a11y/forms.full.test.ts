import { formSuite } from './form-suite.js';
import { forms } from './programs.js';

formSuite('a current GTK 4', forms.currentGtk4);
formSuite('Qt 5', forms.qt5);
formSuite('Qt 6', forms.qt6);

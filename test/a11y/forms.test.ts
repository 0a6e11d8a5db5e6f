import { formSuite } from './form-suite.js';
import { forms } from './programs.js';

formSuite('GTK 3', forms.gtk3);

import { formSuite } from './form-suite.js';
import { forms } from './programs.js';

formSuite('GTK 3', forms.gtk3);
formSuite("the system's GTK 4", forms.gtk4);

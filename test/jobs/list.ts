import { editors } from './programs/editors.js';
import { fileManagers } from './programs/files.js';
import { graphics } from './programs/graphics.js';
import { internet } from './programs/internet.js';
import { office } from './programs/office.js';
import { tools } from './programs/tools.js';

export const jobs = [office, editors, fileManagers, graphics, internet, tools]
  .flat()
  .flatMap((program) => Object.entries(program.jobs).map(([name, job]) => ({ name, program, job })));

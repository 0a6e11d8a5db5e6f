import { editors } from './programs/editors.js';

export const jobs = [...editors].flatMap((program) =>
  Object.entries(program.jobs).map(([name, job]) => ({ name, program, job })),
);

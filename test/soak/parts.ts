import { actions } from './actions.js';
import { churn } from './churn.js';
import { crowd } from './crowd.js';
import { cycles } from './cycles.js';
import { hostile } from './hostile.js';
import { idle } from './idle.js';
import { jobs } from './jobs.js';
import { kills } from './kills.js';
import { limits } from './limits.js';
import { pictures } from './pictures.js';
import { scale } from './scale.js';
import type { Part } from './part.js';

export const parts: Record<string, Part> = {
  cycles,
  kills,
  crowd,
  actions,
  churn,
  idle,
  jobs,
  pictures,
  hostile,
  limits,
  scale,
};

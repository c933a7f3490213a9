import type { Join } from './join';

export interface ShapesLent {}

export const shapesJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};

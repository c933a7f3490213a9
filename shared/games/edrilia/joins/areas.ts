import type { Join } from './join';

export interface AreasLent {}

export const areasJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};

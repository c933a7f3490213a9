import type { Join } from './join';

export interface BlastsLent {}

export const blastsJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};

import type { Join } from './join';

export interface MindsLent {}

export const mindsJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};

import type { Join } from './join';

export interface WardsLent {}

export const wardsJoin: Join = {
  checks: [],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: () => [],
};

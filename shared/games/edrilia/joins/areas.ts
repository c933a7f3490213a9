import { breakingOffers } from '../combat/breaking-free';
import { firstMeeting, oneByOne, sparing } from '../sheet/action-checks/meeting';
import { type Escape, struggling } from '../sheet/action-checks/struggling';
import type { Join } from './join';

export interface AreasLent {
  /** Its bearer is offered a check that ends it. */
  escape?: Escape;
}

export const areasJoin: Join = {
  checks: [struggling, firstMeeting, sparing, oneByOne],
  steps: [],
  offers: breakingOffers,
  prompts: () => [],
  react: () => [],
};

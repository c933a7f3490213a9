import { breakingOffers } from '../combat/breaking-free';
import { firstMeeting, oneByOne, sparing } from '../sheet/action-checks/meeting';
import { type Escape, struggling } from '../sheet/action-checks/struggling';
import { conjuredAffliction } from '../combat/conjured-afflictions';
import { restoring } from '../sheet/action-checks/restoring';
import { savingAgain } from '../sheet/action-checks/saving-again';
import { teleporting } from '../sheet/action-checks/teleporting';
import { lessArmor } from '../sheet/action-checks/thorns';
import type { Join } from './join';

export interface AreasLent {
  /** Its bearer is offered a check that ends it. */
  escape?: Escape;
  /** Its bonus against being grappled, and on getting out of it. */
  slipperiness?: number;
}

export const areasJoin: Join = {
  checks: [
    struggling,
    firstMeeting,
    sparing,
    oneByOne,
    restoring,
    savingAgain,
    teleporting,
    lessArmor,
    conjuredAffliction,
  ],
  steps: [],
  offers: breakingOffers,
  prompts: () => [],
  react: () => [],
};

import { landingGathered } from '../../../actions/nodes/gathering';
import { chargesLost } from '../casting/charges';
import { ofOwnArea, placing } from '../sheet/action-checks/bystanders';
import { sheddingLevels } from '../sheet/action-checks/draining';
import { gorging } from '../sheet/action-checks/feeding';
import { holdsBroken } from '../combat/fragile-holds';
import { dawning } from '../sheet/action-checks/dawning';
import type { Join } from './join';

export interface BlastsLent {
  /** The light that its bearer stands in. */
  gloom?: 'dim' | 'dark' | 'supernatural';
  /** It cancels any gloom. */
  isInDaylight?: true;
  hasDarkvision?: true;
  /** Its bearer cannot be seen from outside its area. */
  isVeiled?: true;
  /** Its bearers are shut in together. Bars give cover, and a seal lets nothing through. */
  encloses?: 'sealed' | 'barred';
  /** Its caster has cover against its bearer. */
  isKeptFromCaster?: true;
  /** Of an area: against whatever passes through it. */
  givesCover?: true;
  /** Of an area: arrows through it miss, and other missiles may. */
  turnsMissiles?: true;
  /** Of an area: a sunburst ends it. */
  isDarkness?: true;
  /** Whose attack on its bearer ends it. */
  brokenBy?: 'anyone' | 'its caster’s side';
  /** Why its bearer cannot attack. */
  barsAttacks?: string;
  /** It delivers its bearer's lesser touch spells from afar. */
  carriesTouches?: true;
  /** It holds a touch spell's charge, which the next spell ends. */
  isCharge?: true;
  /** Added to its bearer's caster level. Of several, the highest counts. */
  casterLevels?: number;
}

export const blastsJoin: Join = {
  checks: [gorging, sheddingLevels, placing, ofOwnArea, landingGathered, dawning],
  steps: [],
  offers: () => [],
  prompts: () => [],
  react: (world, fact) => [...chargesLost(world, fact), ...holdsBroken(world, fact)],
};

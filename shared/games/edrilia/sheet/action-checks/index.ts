import { arming } from './arming';
import { placing, ofOwnArea } from './bystanders';
import { centring, surrounding } from './centring';
import { concentrating } from './concentrating';
import { dawning } from './dawning';
import { dispelling } from './dispelling';
import { sheddingLevels } from './draining';
import { feeding, gorging } from './feeding';
import { firstMeeting, sparing, oneByOne } from './meeting';
import { miscasting } from './miscasting';
import { naming } from './naming';
import { overwhelming } from './overwhelming';
import { regaining } from './regaining';
import { curing, lifting, reviving } from './remedies';
import { restoring } from './restoring';
import { savingAgain } from './saving-again';
import { shadowing, disbelieving, takingHold } from './shadows';
import { touching, striking } from './spell-attacks';
import { spellManeuver } from './spell-maneuvers';
import { struggling } from './struggling';
import { teleporting } from './teleporting';
import { lessArmor } from './thorns';
import { sweeping, disjoining, unbinding } from './unravelling';
import { weighing } from './weighing';

/** The checks that the steps of a spell are written with. */
export const SPELL_CHECKS = [
  touching,
  striking,
  spellManeuver,
  dispelling,
  sweeping,
  disjoining,
  unbinding,
  curing,
  lifting,
  reviving,
  restoring,
  regaining,
  savingAgain,
  sheddingLevels,
  arming,
  feeding,
  gorging,
  struggling,
  firstMeeting,
  sparing,
  oneByOne,
  placing,
  ofOwnArea,
  centring,
  surrounding,
  lessArmor,
  dawning,
  teleporting,
  naming,
  weighing,
  overwhelming,
  concentrating,
  miscasting,
  shadowing,
  disbelieving,
  takingHold,
];

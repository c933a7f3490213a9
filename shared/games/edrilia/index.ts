import { starters } from './content/starters';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { d } from '../../kernel/dice/notation';
import { type Consequence, CONTINUOUS } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { CombatRules } from '../../kernel/rules/combat';
import type { Presentation } from '../../kernel/rules/presentation';
import type { World } from '../../kernel/rules/world';
import { castOffer, spellSummary } from './casting/cast-offer';
import { casterContext, toCaster } from './casting/context';
import { hindranceTo } from './casting/hindrances';
import { weighOptions } from './casting/forecast';
import { casterMachine } from './casting/machine';
import { CHECKS } from './casting/odds';
import { answerForCast } from './casting/provoking';
import { shortForm } from './casting/short-form';
import { stepVocabulary } from './casting/step-vocabulary';
import { strainFrom, takeGrapple } from './casting/strain';
import { abilitiesOf } from './combat/abilities';
import { attackRules } from './combat/attack-rules';
import { DEFENCES, evade } from './combat/defences';
import {
  dyingReactions,
  exertion,
  health,
  payForEffort,
  stabilising,
  takeStabiliseCheck,
} from './sheet/dying';
import { grappleReactions, keepGrapple } from './combat/holding';
import { tryManeuver } from './combat/maneuver-offers';
import { maneuvering } from './combat/maneuvers';
import { COMBAT_CHECKS } from './combat/odds';
import { tactics } from './combat/tactics';
import { afterUpkeep, confusion, upkeepReactions } from './combat/upkeep';
import { WARDING_CHECKS } from './combat/warding';
import { DAMAGE_WORDS } from './combat/weapon-damage';
import { COMBAT_REFERENCE } from './content/combat-reference';
import { catalogue } from './content/library/catalogue';
import { weigh } from './content/library/challenge';
import { MAP_REFERENCE } from './content/map-reference';
import { REFERENCE } from './content/reference';
import { bookLines } from './downtime/copying';
import { afterFight, settleDying, spoilsOf } from './downtime/experience';
import { rested, spellChanged } from './downtime/prepared';
import { recoveryReactions } from './downtime/recovery';
import { FORMER_STEPS } from './migrations/format-1';
import { offers, prompts } from './offers';
import { greatestPower } from './sheet/casters';
import { concentrationCheck, savingThrow } from './sheet/checks';
import { BONUS_STATS, BONUS_TYPES, CONDITIONS, STACKING_BONUS_TYPES } from './sheet/conditions';
import {
  immunityTo,
  natureOf,
  profileOf,
  spaceUnder,
  unreadStats,
  USUAL_VICTIM,
  wardFaults,
} from './sheet/nature';
import { concentrationRoller, saveRoller } from './sheet/rollers';
import { hitPointShift, SCORE_IDS, scoreCaveat, scoreNow, shiftsBy } from './sheet/scores';
import { settings } from './sheet/settings';
import { SAVES, saveSchema, sheetForm, spellForm } from './sheet/sheet';
import { chips, defense, gauges, pendingSpell, summary } from './status';
import { rehearsing } from './rehearsing';
import { SAVE_PROVISOS } from './sheet/provisos';
import { SPELL_CHECKS } from './sheet/action-checks';
import { scoreLasts } from './sheet/action-checks/draining';
import { templated } from './sheet/templates';
import { landingGathered } from '../../actions/nodes/gathering';
import { chargesLost } from './casting/charges';
import {
  keepConcentrating,
  takeTail,
  concentrationReactions,
  isConcentrating,
  stopConcentrating,
} from './casting/concentration';
import { strikeAtDancer, compulsionReactions } from './combat/compulsions';
import { conjuredAffliction } from './combat/conjured-afflictions';
import { holdsBroken } from './combat/fragile-holds';
import { attacksNow } from './sheet/lent-attacks';
import { SPELL_REFERENCE } from './content/spell-reference';

function castingReactions(world: World, { type, id }: Fact): Consequence[] {
  switch (type) {
    case 'turnStarted':
      return [toCaster(id, { type: 'turnStarted' })];
    case 'turnEnded':
      // A spell held for a blow lands with the turn, whoever's turn it was cast in.
      return world
        .living()
        .filter((other) => casterContext(world, other).cast?.held)
        .map((other) => toCaster(other, { type: 'release' }));
    case 'spellDeclared':
      return world
        .living()
        .filter((other) => casterContext(world, other).watch?.opponentId === id)
        .map((other) => toCaster(other, { type: 'opponentCasts', opponentId: id }));
    case 'spellCountered':
      return [toCaster(id, { type: 'countered' }), ...exertion(world, id)];
    case 'conditionGained': {
      const { cast } = casterContext(world, id);
      const isStopped = world.incapacity(id) || (cast && hindranceTo(world, id, cast.spell));
      return isStopped ? [toCaster(id, { type: 'giveUp' })] : [];
    }
    case 'dropped':
    case 'readied':
    case 'duelStarted':
      return [toCaster(id, { type: 'giveUp' })];
    case 'rested':
      return rested(world, id);
    default:
      return [];
  }
}

export { sample } from './content/sample';

const combat: CombatRules = {
  attacks: attackRules,
  tactics,
  damageWords: DAMAGE_WORDS,
  damageTraits: [{ id: CONTINUOUS, label: 'Continuous' }],
  defences: DEFENCES,
  abilitiesOf,
  abilityToll(world, id, { takesAnAction }) {
    if (!takesAnAction) return { before: [], after: [] };
    const givingUp = casterContext(world, id).cast ? [toCaster(id, { type: 'giveUp' })] : [];
    return { before: [...givingUp, ...stopConcentrating(world, id)], after: exertion(world, id) };
  },
  evade,
  saveProvisos: SAVE_PROVISOS,
  templated,
  immunityTo,
  natureOf,
  scoreOf(world, id, name) {
    const score = SCORE_IDS.find((each) => each === name);
    return score ? scoreNow(world, id, score) : null;
  },
  usualVictim: USUAL_VICTIM,
  wardFaults,
  counterCaveat: scoreCaveat,
  hitPointShift,
  unreadIn: unreadStats,
  spoilsOf,
  afterFight,
  spaceUnder,
  attacksNow,
};

const presentation: Presentation = {
  blurb: 'Pathfinder with mana pools, where a counterspell can lock two casters in a duel.',
  reference: [...REFERENCE, ...SPELL_REFERENCE, ...COMBAT_REFERENCE, ...MAP_REFERENCE],
  openRolls: {
    attacks: 'bonus',
    concentration: 'bonus',
    counterspell: 'bonus',
    dispel: 'bonus',
    landing: 'bonus',
    manoeuvres: 'bonus',
    'spell-resistance': 'bonus',
    dying: 'all',
  },
  checks: [...CHECKS, ...COMBAT_CHECKS],
  diceGrowWithLevel: true,
  defense,
  chips,
  summary,
  downtimeLines: bookLines,
  spellSummary,
  weighOptions,
  weigh,
};

export const ruleset: LibraryRuleset = {
  id: 'edrilia',
  name: 'Edrilia',
  secondsPerRound: 6,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  stepVocabulary,
  spellLevels: [0, 9],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: BONUS_TYPES,
  stackingBonusTypes: STACKING_BONUS_TYPES,
  saves: [
    { id: 'reflex', label: SAVES.reflex },
    { id: 'fortitude', label: SAVES.fortitude },
    { id: 'will', label: SAVES.will },
  ],
  get starters() {
    return starters();
  },
  catalogue,
  castingMachine: casterMachine,
  steps: [
    takeGrapple,
    answerForCast,
    takeStabiliseCheck,
    payForEffort,
    afterUpkeep,
    keepGrapple,
    tryManeuver,
    settleDying,
    keepConcentrating,
    takeTail,
    strikeAtDancer,
    ...FORMER_STEPS,
  ],
  actionChecks: [
    ...SPELL_CHECKS,
    ...WARDING_CHECKS,
    landingGathered,
    maneuvering,
    stabilising,
    scoreLasts,
    conjuredAffliction,
    confusion,
  ],
  combat,

  offers,
  prompts,
  isConcentrating,
  castOffer,
  hasUsedAction: (world, id) => casterContext(world, id).usedStandard,
  spellChanged,
  react: (world, fact) => [
    ...castingReactions(world, fact),
    ...strainFrom(world, fact),
    ...upkeepReactions(world, fact),
    ...dyingReactions(world, fact),
    ...grappleReactions(world, fact),
    ...recoveryReactions(world, fact),
    ...chargesLost(world, fact),
    ...holdsBroken(world, fact),
    ...concentrationReactions(world, fact),
    ...compulsionReactions(world, fact),
  ],
  health,
  nonlethalLimit: (world, id) =>
    profileOf(world, id).immunities.has('nonlethal') ? null : world.hitPoints(id).max,
  saveRoll: (world, id, save, dc, against) =>
    savingThrow(saveRoller(world, id, saveSchema.parse(save), against), dc),
  initiative: (world, id) => ({ dice: d(20), modifiers: shiftsBy('dexterity')(world, id) }),
  duellist(world, id) {
    const power = greatestPower(world, id);
    return {
      casterLevel: power.casterLevel,
      concentration: (dc, sum) =>
        concentrationCheck(concentrationRoller(world, id, power), dc, `DC ${dc} (${sum})`),
    };
  },

  gauges,
  pendingSpell,
  presentation,
  rehearsing,
};

import { numberOf } from '../../actions/numbers';
import type { Ruleset, World } from '../../engine/world';
import type { Consequence } from '../../model/consequence';
import type { Fact } from '../../model/fact';
import { spellSummary } from './cast-offer';
import { greatestPower } from './casters';
import { concentrationCheck, savingThrow } from './checks';
import { BONUS_STATS, BONUS_TYPES, CONDITIONS, STACKING_BONUS_TYPES } from './conditions';
import { casterContext, toCaster } from './context';
import { bookLines } from './copying';
import { isGagged } from './counterspells';

import { dyingReactions, health, takeStabiliseCheck } from './dying';
import { weighOptions } from './forecast';
import { ACTION_CHECKS } from './action-checks';
import { FORMER_STEPS } from './migrations/format-1';
import { shortForm } from './short-form';
import { catalogue } from './library/catalogue';
import { weigh } from './library/challenge';
import { casterMachine } from './machine';
import { NUMBERS } from './numbers';
import { CHECKS } from './odds';
import { offers } from './offers';
import { rested, spellChanged } from './prepared';
import { REFERENCE } from './reference';
import { concentrationRoller, saveRoller } from './rollers';
import { settings } from './settings';
import { SAVES, saveSchema, sheetForm, spellForm, statsOf } from './sheet';
import { STARTERS } from './starters';
import { chips, gauges, pendingSpell, summary } from './status';
import { strainFrom, takeGrapple } from './strain';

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
      return [toCaster(id, { type: 'countered' })];
    case 'conditionGained': {
      const { cast } = casterContext(world, id);
      const isStopped = world.incapacity(id) || (cast && isGagged(world, id, cast.spell));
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

export { sample } from './sample';

export const ruleset: Ruleset = {
  id: 'edrilia',
  name: 'Edrilia',
  blurb: 'Pathfinder with mana pools, where a counterspell can lock two casters in a duel.',
  secondsPerRound: 6,
  reference: REFERENCE,
  damageTraits: [{ id: 'continuous', label: 'Continuous' }],
  settings,
  sheetForm,
  spellForm,
  shortForm,
  diceGrowWithLevel: true,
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
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [takeGrapple, takeStabiliseCheck, ...FORMER_STEPS],
  actionChecks: ACTION_CHECKS,
  defences: [],

  checks: CHECKS,
  offers,
  weighOptions,
  hasUsedAction: (world, id) => casterContext(world, id).usedStandard,
  spellChanged,
  react: (world, fact) => [
    ...castingReactions(world, fact),
    ...strainFrom(world, fact),
    ...dyingReactions(world, fact),
  ],
  health,
  nonlethalLimit: (world, id) =>
    statsOf(world, id).body === 'living' ? world.sheet(id).maxHp : null,
  saveRoll: (world, id, save, dc) => savingThrow(saveRoller(world, id, saveSchema.parse(save)), dc),
  duellist(world, id) {
    const power = greatestPower(world, id);
    return {
      casterLevel: power.casterLevel,
      concentration: (dc, target) =>
        concentrationCheck(concentrationRoller(world, id, power), dc, target),
    };
  },

  defense: (world, id) => `AC ${numberOf(world, id, NUMBERS.armorClass).total}`,
  chips,
  gauges,
  summary,
  downtimeLines: bookLines,
  spellSummary,
  pendingSpell,
  weigh,
};

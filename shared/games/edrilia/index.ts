import { numberOf } from '../../actions/numbers/number-of';
import type { LibraryRuleset } from '../../features/library/catalogue';
import type { Consequence } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { Presentation } from '../../kernel/rules/presentation';
import type { World } from '../../kernel/rules/world';
import { spellSummary } from './casting/cast-offer';
import { casterContext, toCaster } from './casting/context';
import { isGagged } from './casting/counterspells';
import { weighOptions } from './casting/forecast';
import { casterMachine } from './casting/machine';
import { CHECKS } from './casting/odds';
import { shortForm } from './casting/short-form';
import { strainFrom, takeGrapple } from './casting/strain';
import { dyingReactions, health, takeStabiliseCheck } from './combat/dying';
import { catalogue } from './content/library/catalogue';
import { weigh } from './content/library/challenge';
import { REFERENCE } from './content/reference';
import { STARTERS } from './content/starters';
import { bookLines } from './downtime/copying';
import { rested, spellChanged } from './downtime/prepared';
import { FORMER_STEPS } from './migrations/format-1';
import { offers } from './offers';
import { ACTION_CHECKS } from './sheet/action-checks';
import { greatestPower } from './sheet/casters';
import { concentrationCheck, savingThrow } from './sheet/checks';
import { BONUS_STATS, BONUS_TYPES, CONDITIONS, STACKING_BONUS_TYPES } from './sheet/conditions';
import { NUMBERS } from './sheet/numbers';
import { concentrationRoller, saveRoller } from './sheet/rollers';
import { settings } from './sheet/settings';
import { SAVES, saveSchema, sheetForm, spellForm, statsOf } from './sheet/sheet';
import { chips, gauges, pendingSpell, summary } from './status';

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

export { sample } from './content/sample';

const presentation: Presentation = {
  blurb: 'Pathfinder with mana pools, where a counterspell can lock two casters in a duel.',
  reference: REFERENCE,
  checks: CHECKS,
  diceGrowWithLevel: true,
  defense: (world, id) => `AC ${numberOf(world, id, NUMBERS.armorClass).total}`,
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
  damageTraits: [{ id: 'continuous', label: 'Continuous' }],
  settings,
  sheetForm,
  spellForm,
  shortForm,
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

  offers,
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

  gauges,
  pendingSpell,
  presentation,
};

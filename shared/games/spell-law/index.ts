import { PLAIN_BONUS_TYPES, UNTYPED } from '../../actions/numbers/bonuses';
import { numberOf, rollerWith } from '../../actions/numbers/number-of';
import { REST_HOURS } from '../../features/downtime/clock';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { plainHealth } from '../../features/sheets/plain-health';
import { formulaIn } from '../../kernel/dice/notation';
import { plainCheck } from '../../kernel/dice/roll';
import type { Consequence } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { Presentation } from '../../kernel/rules/presentation';
import type { World } from '../../kernel/rules/world';
import { toCaster } from './casting/attempt';
import { casterMachine } from './casting/machine';
import { CHECKS } from './casting/odds';
import { parrying } from './casting/parry/check';
import { shortForm } from './casting/short-form';
import { stepVocabulary } from './casting/step-vocabulary';
import { baseAttack, elementalAttack, resistance } from './combat/attacks';
import { crossing } from './combat/crossing';
import { takeTableResult } from './combat/injuries';
import { addUpStuns, STUNNED } from './combat/stun';
import { attackRules, lowerParry, weaponResult } from './combat/weapons';
import { catalogue } from './content/catalogue';
import { REFERENCE } from './content/reference';
import { STARTERS } from './content/starters';
import { downtimeSteps, sleep } from './downtime/downtime';
import { skillSteps } from './downtime/skills';
import { FORMER_STEPS } from './migrations/format-1';
import { castOffer, offers, spellSummary } from './offers';
import { NUMBERS } from './sheet/numbers';
import { settings, settingsOf } from './sheet/settings';
import { BONUS_STATS, CONDITIONS, sheetForm, spellForm, statsOf } from './sheet/sheet';
import { chips, defenseOf, downtimeLines, gauges, pendingSpell, summary } from './status';
import { rehearsing } from './rehearsing';

export { sample } from './content/sample';

function react(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  switch (fact.type) {
    case 'turnStarted':
      return [toCaster(id, { type: 'turnStarted' })];
    case 'conditionGained':
      return [
        ...(world.incapacity(id) ? [toCaster(id, { type: 'dropSpell' })] : []),
        ...(fact.condition === STUNNED ? addUpStuns(world, id) : []),
      ];
    case 'dropped':
      return [toCaster(id, { type: 'dropSpell' }), ...lowerParry(world, id)];
    case 'readied':
    case 'duelStarted':
      return [toCaster(id, { type: 'dropSpell' })];
    case 'rested':
      return world.health(id).state === 'dead' ? [] : sleep(world, id, REST_HOURS);
    default:
      return [];
  }
}

const presentation: Presentation = {
  blurb: 'Rolemaster magic: rush a spell or cast it in armour, and the risk adds up.',
  reference: REFERENCE,
  openRolls: {
    failure: 'bonus',
    mastery: 'all',
    meditation: 'all',
    risk: 'all',
    silent: 'all',
  },
  checks: CHECKS,
  defense: (world, id) => `DB ${defenseOf(world, id)}`,
  chips,
  summary,
  downtimeLines,
  spellSummary,
};

export const ruleset: LibraryRuleset = {
  id: 'spell-law',
  name: 'Spell Law',
  secondsPerRound: 10,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  stepVocabulary,
  spellLevels: [1, 100],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: PLAIN_BONUS_TYPES,
  stackingBonusTypes: [UNTYPED],
  saves: [{ id: 'quickness', label: 'Quickness (d20)' }],
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [...skillSteps, ...downtimeSteps, takeTableResult, ...FORMER_STEPS],
  actionChecks: [crossing, parrying, baseAttack, resistance, elementalAttack, weaponResult],
  combat: {
    attacks: attackRules,
    damageWords: [],
    damageTraits: [],
    defences: [],
    abilityToll: (_world, id) => ({ before: [toCaster(id, { type: 'dropSpell' })], after: [] }),
  },

  offers,
  castOffer,
  react,
  initiative(world, id) {
    const { dice, bonus } = formulaIn(settingsOf(world).initiativeDice) ?? { dice: [], bonus: 0 };
    return {
      dice,
      modifiers: [{ label: '', value: bonus }, ...numberOf(world, id, NUMBERS.quickness).modifiers],
    };
  },
  health: plainHealth,
  nonlethalLimit: (world, id) => world.sheet(id).maxHp,
  saveRoll: (world, id, _save, dc) =>
    plainCheck(rollerWith(world, id, NUMBERS.duelSave), dc, `DC ${dc}`),
  duellist: (world, id) => ({
    casterLevel: statsOf(world, id).level,
    concentration: (dc, sum) =>
      plainCheck(rollerWith(world, id, NUMBERS.concentration), dc, `DC ${dc} (${sum})`),
  }),

  gauges,
  pendingSpell,
  presentation,
  rehearsing,
};

import { PLAIN_BONUS_TYPES, UNTYPED } from '../../actions/numbers/bonuses';
import { WEAPON } from '../../features/attacks/plain-attacks';
import { unhealedLines } from '../../features/downtime/wounds';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { plainHealth } from '../../features/sheets/plain-health';
import { type Consequence, count } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { CombatRules } from '../../kernel/rules/combat';
import type { Presentation } from '../../kernel/rules/presentation';
import type { World } from '../../kernel/rules/world';
import { skillRoller, toCaster } from './casting/attempt';
import { casterMachine, contextOf } from './casting/machine';
import { CHECKS, weighOptions } from './casting/odds';
import { castOffer, offers, spellSummary } from './casting/offers';
import { shortForm } from './casting/short-form';
import { stepVocabulary } from './casting/step-vocabulary';
import { overcoming } from './combat/dispelling';
import { afterDispelling, takeDistance } from './combat/loop';
import { boon, criticalHit } from './combat/natural-20';
import { armour, attackRules } from './combat/weapons';
import { catalogue } from './content/catalogue';
import { REFERENCE } from './content/reference';
import { STARTERS } from './content/starters';
import { learningLines, learningOffers, takeStudy } from './downtime/learning';
import { FORMER_STEPS } from './migrations/format-1';
import { skillRoll } from './sheet/checks';
import { BONUS_STATS, CONDITIONS } from './sheet/conditions';
import { defenseOf } from './sheet/numbers';
import { settings } from './sheet/settings';
import { FATIGUE, MAGIC_SPENT, sheetForm, spellForm, statsOf, STUN, WOUNDS } from './sheet/sheet';
import { chips, gauges, pendingSpell, summary } from './status';
import { rehearsing } from './rehearsing';

function react(world: World, fact: Fact): Consequence[] {
  const { id } = fact;
  switch (fact.type) {
    case 'turnStarted':
      return [toCaster(id, { type: 'turnStarted' })];
    case 'damaged':
    case 'disturbed':
      return [toCaster(id, { type: 'distracted' })];
    case 'dispelled':
      return afterDispelling(world, id, fact.effect);
    case 'conditionGained':
      if (fact.condition === 'stunned') return [toCaster(id, { type: 'stunned' })];
      return world.incapacity(id) ? [toCaster(id, { type: 'dropSpell' })] : [];
    case 'dropped':
    case 'readied':
    case 'duelStarted':
      return [toCaster(id, { type: 'dropSpell' })];
    case 'rested':
      return [MAGIC_SPENT, FATIGUE, STUN].map((key) => count(id, key, -world.counter(id, key)));
    default:
      return [];
  }
}

export { sample } from './content/sample';

const combat: CombatRules = {
  abilityToll: (_world, id) => ({ before: [toCaster(id, { type: 'dropSpell' })], after: [] }),
  attacks: {
    ...attackRules,
    toll: (_world, id) => ({ before: [toCaster(id, { type: 'dropSpell' })], after: [] }),
  },
  damageWords: [],
  damageTraits: [{ id: WEAPON, label: 'Armour counts' }],
  defences: [armour],
};

const presentation: Presentation = {
  blurb: 'Spells take several actions to prepare, and one blow can turn them into mishaps.',
  reference: REFERENCE,
  openRolls: {
    attacks: 'bonus',
    'casting-roll': 'bonus',
    dispelling: 'bonus',
    errant: 'bonus',
    mishaps: 'bonus',
    'natural-20': 'bonus',
    disruption: 'all',
    learning: 'all',
  },
  checks: CHECKS,
  defense: (world, id) => `DB ${defenseOf(world, id)}`,
  chips,
  summary,
  downtimeLines: (world, id) => [
    ...unhealedLines(world, id, { counter: WOUNDS, name: 'Wound Edge' }),
    ...learningLines(world, id),
  ],
  spellSummary: (world, _id, spell) => spellSummary(world, spell),
  weighOptions,
};

export const ruleset: LibraryRuleset = {
  id: 'adventures-edge',
  name: 'Adventure’s Edge',
  secondsPerRound: 3,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  stepVocabulary,
  spellLevels: [1, 20],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: PLAIN_BONUS_TYPES,
  stackingBonusTypes: [UNTYPED],
  saves: [
    { id: 'luck', label: 'Luck' },
    { id: 'discipline', label: 'Discipline' },
  ],
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [takeDistance, takeStudy, ...FORMER_STEPS],
  actionChecks: [criticalHit, boon, overcoming],
  combat,

  offers: (world, id) => [...offers(world, id), ...learningOffers(world, id)],
  castOffer,
  hasUsedAction(world, id) {
    const { attempt, actionsUsed } = contextOf(world, id);
    return world.encounter.hasCast || (attempt === null && actionsUsed > 0);
  },
  react,
  health: plainHealth,
  nonlethalLimit: (world, id) => world.sheet(id).maxHp,
  saveRoll: (world, id, save, dl) =>
    skillRoll(skillRoller(world, id, save === 'luck' ? 'luck' : 'discipline'), dl, `DL ${dl}`),
  duellist: (world, id) => ({
    casterLevel: statsOf(world, id).casterLevel,
    concentration: (dl, sum) =>
      skillRoll(skillRoller(world, id, 'discipline'), dl, `DL ${dl} (${sum})`),
  }),

  gauges,
  pendingSpell,
  presentation,
  rehearsing,
};

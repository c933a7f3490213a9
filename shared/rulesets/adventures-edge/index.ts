import { PLAIN_BONUS_TYPES, UNTYPED } from '../../engine/bonuses';
import type { Ruleset, World } from '../../engine/world';
import { count, type Consequence } from '../../model/consequence';
import type { Fact } from '../../model/fact';
import { plainHealth } from '../../tracker/plain-health';
import { defenseOf, skillRoller, toCaster } from './attempt';
import { catalogue } from './catalogue';
import { skillRoll } from './checks';
import { BONUS_STATS, CONDITIONS } from './conditions';
import { overcoming } from './dispelling';
import { afterDispelling, takeDistance } from './loop';
import { FORMER_STEPS } from './migrations/format-1';
import { boon, criticalHit } from './natural-20';
import { shortForm } from './short-form';
import { learningLines, learningOffers, takeStudy } from './learning';
import { casterMachine } from './machine';
import { CHECKS, weighOptions } from './odds';
import { offers, spellSummary } from './offers';
import { REFERENCE } from './reference';
import { settings } from './settings';
import { FATIGUE, MAGIC_SPENT, sheetForm, spellForm, statsOf, STUN } from './sheet';
import { STARTERS } from './starters';
import { chips, gauges, pendingSpell, summary } from './status';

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

export { sample } from './sample';

export const ruleset: Ruleset = {
  id: 'adventures-edge',
  name: 'Adventure’s Edge',
  blurb: 'Spells take several actions to prepare, and one blow can turn them into mishaps.',
  secondsPerRound: 3,
  reference: REFERENCE,
  damageTraits: [],
  settings,
  sheetForm,
  spellForm,
  shortForm,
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
  defences: [],
  checks: CHECKS,
  weighOptions,

  offers: (world, id) => [...offers(world, id), ...learningOffers(world, id)],
  react,
  health: plainHealth,
  nonlethalLimit: (world, id) => world.sheet(id).maxHp,
  saveRoll: (world, id, save, dl) =>
    skillRoll(skillRoller(world, id, save === 'luck' ? 'luck' : 'discipline'), dl, `DL ${dl}`),
  duellist: (world, id) => ({
    casterLevel: statsOf(world, id).casterLevel,
    concentration: (dl, target) => skillRoll(skillRoller(world, id, 'discipline'), dl, target),
  }),

  defense: (world, id) => `DB ${defenseOf(world, id)}`,
  chips,
  gauges,
  summary,
  downtimeLines: learningLines,
  spellSummary: (world, _id, spell) => spellSummary(world, spell),
  pendingSpell,
};

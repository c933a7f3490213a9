import { numberOf, rollerWith } from '../../actions/numbers';
import { plainCheck } from '../../dice/roll';
import { PLAIN_BONUS_TYPES, UNTYPED } from '../../engine/bonuses';
import type { Ruleset, World } from '../../engine/world';
import type { Consequence } from '../../model/consequence';
import type { Fact } from '../../model/fact';
import { REST_HOURS } from '../../tracker/clock';
import { plainHealth } from '../../tracker/plain-health';
import { formulaIn } from '../../dice/notation';
import { toCaster } from './attempt';
import { catalogue } from './catalogue';
import { downtimeSteps, sleep } from './downtime';
import { takeTableResult } from './injuries';
import { baseAttack, elementalAttack, resistance } from './attacks';
import { crossing } from './crossing';
import { FORMER_STEPS } from './migrations/format-1';
import { parrying } from './parry/check';
import { shortForm } from './short-form';
import { casterMachine } from './machine';
import { NUMBERS } from './numbers';
import { CHECKS } from './odds';
import { offers, spellSummary } from './offers';
import { REFERENCE } from './reference';
import { settings, settingsOf } from './settings';
import { BONUS_STATS, CONDITIONS, sheetForm, spellForm, statsOf } from './sheet';
import { skillSteps } from './skills';
import { STARTERS } from './starters';
import { chips, defenseOf, downtimeLines, gauges, pendingSpell, summary } from './status';
import { addUpStuns, STUNNED } from './stun';

export { sample } from './sample';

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
    case 'readied':
    case 'duelStarted':
      return [toCaster(id, { type: 'dropSpell' })];
    case 'rested':
      return sleep(world, id, REST_HOURS);
    default:
      return [];
  }
}

export const ruleset: Ruleset = {
  id: 'spell-law',
  name: 'Spell Law',
  blurb: 'Rolemaster magic: rush a spell or cast it in armour, and the risk adds up.',
  secondsPerRound: 10,
  reference: REFERENCE,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  spellLevels: [1, 100],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: PLAIN_BONUS_TYPES,
  stackingBonusTypes: [UNTYPED],
  saves: [{ id: 'quickness', label: 'Quickness (d20)' }],
  damageTraits: [],
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [...skillSteps, ...downtimeSteps, takeTableResult, ...FORMER_STEPS],
  actionChecks: [crossing, parrying, baseAttack, resistance, elementalAttack],
  defences: [],

  checks: CHECKS,
  offers,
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
    concentration: (dc, target) =>
      plainCheck(rollerWith(world, id, NUMBERS.concentration), dc, target),
  }),

  defense: (world, id) => `DB ${defenseOf(world, id)}`,
  chips,
  gauges,
  summary,
  downtimeLines,
  spellSummary,
  pendingSpell,
};

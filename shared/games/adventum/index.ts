import { PLAIN_BONUS_TYPES, UNTYPED } from '../../actions/numbers/bonuses';
import { rollerWith } from '../../actions/numbers/number-of';
import { unhealedLines } from '../../features/downtime/wounds';
import type { LibraryRuleset } from '../../features/library/catalogue';
import { plainHealth } from '../../features/sheets/plain-health';
import { plainCheck } from '../../kernel/dice/roll';
import { MAGICAL } from '../../kernel/model/consequence';
import type { CombatRules } from '../../kernel/rules/combat';
import type { Presentation } from '../../kernel/rules/presentation';
import type { World } from '../../kernel/rules/world';
import { capitalised, listed, signed } from '../../kernel/text';
import { casterMachine } from './casting/machine';
import { CHECKS, flawOdds, snagOdds } from './casting/odds';
import { shortForm } from './casting/short-form';
import { stepVocabulary } from './casting/step-vocabulary';
import { DEFENCES, PIERCING } from './combat/defences';
import { attackRules, snagCost } from './combat/weapons';
import { catalogue } from './content/catalogue';
import { REFERENCE } from './content/reference';
import { STARTERS } from './content/starters';
import { craftingSteps, takeFlaw } from './downtime/crafting';
import { FORMER_STEPS } from './migrations/format-1';
import { castOffer, offers } from './offers';
import { armorOf, NUMBERS } from './sheet/numbers';
import { settings } from './sheet/settings';
import {
  BONUS_STATS,
  CONDITIONS,
  partText,
  sheetForm,
  spellForm,
  spellSummary,
  statsOf,
} from './sheet/sheet';
import { rehearsing } from './rehearsing';

export { sample } from './content/sample';

function downtimeLines(world: World, id: string): string[] {
  const { xp, parts } = statsOf(world, id);
  return [
    ...unhealedLines(world, id),
    `${xp} XP`,
    `Extracted: ${parts.length > 0 ? listed(parts.map(partText)) : 'nothing yet'}`,
    ...world
      .sheet(id)
      .spells.map((spell) => `Grimoire: ${spell.name} · ${spellSummary(world.ruleset, spell)}`),
  ];
}

const combat: CombatRules = {
  attacks: attackRules,
  damageWords: [],
  damageTraits: [
    { id: MAGICAL, label: 'Magical' },
    { id: PIERCING, label: 'Ignores armor' },
  ],
  defences: DEFENCES,
};

const presentation: Presentation = {
  blurb: 'Spells are crafted from parts, and a snag buys them with amnesia or a side effect.',
  reference: REFERENCE,
  openRolls: {
    attacks: 'bonus',
    passive: 'bonus',
    'side-effects': 'all',
    casting: 'all',
    crafting: 'all',
    flaws: 'all',
  },
  checks: CHECKS,
  defense: (world, id) => `Armor ${armorOf(world, id)}`,
  chips: () => [],
  summary: (world, id) => ({
    subtitle: world.sheet(id).spells.length > 0 ? 'Spellcaster' : 'No spells',
    figures: [
      { label: 'Armor', value: String(armorOf(world, id)) },
      { label: 'Clever', value: signed(statsOf(world, id).clever) },
      { label: 'XP', value: String(statsOf(world, id).xp) },
    ],
    lines: [],
  }),
  downtimeLines,
  spellSummary: (world, _id, spell) => capitalised(spellSummary(world.ruleset, spell)),
  weighOptions: (world, reply) =>
    takeFlaw.waitingIn(reply) ? flawOdds(world) : snagOdds(world, reply),
};

export const ruleset: LibraryRuleset = {
  id: 'adventum',
  name: 'Adventum',
  secondsPerRound: 6,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  stepVocabulary,
  spellLevels: [0, 0],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: PLAIN_BONUS_TYPES,
  stackingBonusTypes: [UNTYPED],
  saves: [{ id: 'attribute', label: 'Attribute' }],
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [...craftingSteps, ...FORMER_STEPS],
  actionChecks: [snagCost],
  combat,

  offers,
  castOffer,
  react: () => [],
  health: plainHealth,
  nonlethalLimit: (world, id) => world.sheet(id).maxHp,
  // The game has no rolls against a number, so a duel's are plain d20s.
  saveRoll: (world, id, _save, dc) =>
    plainCheck(rollerWith(world, id, NUMBERS.save), dc, `DC ${dc}`),
  duellist: (world, id) => ({
    casterLevel: statsOf(world, id).duelLevel,
    concentration: (dc, sum) =>
      plainCheck(rollerWith(world, id, NUMBERS.concentration), dc, `DC ${dc} (${sum})`),
  }),

  gauges: () => [],
  pendingSpell: () => null,
  presentation,
  rehearsing,
};

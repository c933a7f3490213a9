import { rollerWith } from '../../actions/numbers';
import { plainCheck } from '../../dice/roll';
import { PLAIN_BONUS_TYPES, UNTYPED } from '../../engine/bonuses';
import type { Ruleset, World } from '../../engine/world';
import { MAGICAL } from '../../model/consequence';
import { capitalised, listed, signed } from '../../text';
import { plainHealth } from '../../tracker/plain-health';
import { catalogue } from './catalogue';
import { craftingSteps, takeFlaw } from './crafting';
import { casterMachine } from './machine';
import { armorOf, NUMBERS } from './numbers';
import { CHECKS, flawOdds, snagOdds } from './odds';
import { offers } from './offers';
import { REFERENCE } from './reference';
import { settings } from './settings';
import {
  BONUS_STATS,
  CONDITIONS,
  partText,
  sheetForm,
  spellForm,
  spellSummary,
  statsOf,
} from './sheet';
import { DEFENCES, PIERCING } from './defences';
import { FORMER_STEPS } from './migrations/format-1';
import { shortForm } from './short-form';
import { STARTERS } from './starters';

export { sample } from './sample';

function downtimeLines(world: World, id: string): string[] {
  const { xp, parts } = statsOf(world, id);
  return [
    `${xp} XP`,
    `Extracted: ${parts.length > 0 ? listed(parts.map(partText)) : 'nothing yet'}`,
    ...world
      .sheet(id)
      .spells.map((spell) => `Grimoire: ${spell.name} · ${spellSummary(world.ruleset, spell)}`),
  ];
}

export const ruleset: Ruleset = {
  id: 'adventum',
  name: 'Adventum',
  blurb: 'Spells are crafted from parts, and a snag buys them with amnesia or a side effect.',
  secondsPerRound: 6,
  reference: REFERENCE,
  settings,
  sheetForm,
  spellForm,
  shortForm,
  spellLevels: [0, 0],
  conditions: CONDITIONS,
  bonusStats: BONUS_STATS,
  bonusTypes: PLAIN_BONUS_TYPES,
  stackingBonusTypes: [UNTYPED],
  saves: [{ id: 'attribute', label: 'Attribute' }],
  damageTraits: [
    { id: MAGICAL, label: 'Magical' },
    { id: PIERCING, label: 'Ignores armor' },
  ],
  starters: STARTERS,
  catalogue,
  castingMachine: casterMachine,
  steps: [...craftingSteps, ...FORMER_STEPS],
  actionChecks: [],
  defences: DEFENCES,

  checks: CHECKS,
  offers,
  weighOptions: (world, reply) =>
    takeFlaw.waitingIn(reply) ? flawOdds(world) : snagOdds(world, reply),
  react: () => [],
  health: plainHealth,
  nonlethalLimit: (world, id) => world.sheet(id).maxHp,
  // The game has no rolls against a number, so a duel's are plain d20s.
  saveRoll: (world, id, _save, dc) =>
    plainCheck(rollerWith(world, id, NUMBERS.save), dc, `DC ${dc}`),
  duellist: (world, id) => ({
    casterLevel: statsOf(world, id).duelLevel,
    concentration: (dc, target) =>
      plainCheck(rollerWith(world, id, NUMBERS.concentration), dc, target),
  }),

  defense: (world, id) => `Armor ${armorOf(world, id)}`,
  chips: () => [],
  gauges: () => [],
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
  pendingSpell: () => null,
};

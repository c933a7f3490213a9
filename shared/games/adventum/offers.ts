import { manual } from '../../actions/nodes/manual';
import { numberOf } from '../../actions/numbers/number-of';
import { stillPresent, targetsInput } from '../../features/casting/targets';
import { lift, marked } from '../../features/effects/marks';
import { SQUARE_FEET } from '../../features/map/grid';
import { withinReach } from '../../features/map/reach';
import type { Modifier } from '../../kernel/dice/roll';
import { form, one, shownIf, whole, type ValuesOf } from '../../kernel/forms/form';
import type { Spell } from '../../kernel/model/combatant';
import { logLine, wait } from '../../kernel/model/consequence';
import { oddsOf } from '../../kernel/odds/rolls';
import { refuse } from '../../kernel/refusal';
import {
  actionBlock,
  inDowntime,
  offer,
  offerWith,
  previewing,
  turnBlock,
  type Offer,
} from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { capitalised, HOUR } from '../../kernel/text';
import { begin } from './casting/attempt';
import { sideEffectForecast } from './casting/odds';
import { craftingOffer } from './downtime/crafting';
import { actionRoll, DIFFICULTIES, DIFFICULTY_OPTIONS } from './sheet/checks';
import { NUMBERS } from './sheet/numbers';
import { settingsOf } from './sheet/settings';
import {
  caveatsOf,
  detailsOf,
  flawRollsOf,
  lacksDice,
  MARKS,
  MOST_PARTS,
  partForm,
  partText,
  spellSummary,
  statsOf,
} from './sheet/sheet';

const EXTRACTION_XP = 5;

const PRESETS = DIFFICULTY_OPTIONS.map(({ id, label }) => ({
  id: String(DIFFICULTIES[id]),
  label,
}));

export function castOffer(world: World, id: string, spell: Spell): Offer {
  const inputs = form({
    targets: targetsInput(world, id, spell.action.length > 0),
    preset: one('Difficulty', [...PRESETS, { id: 'other', label: 'Another number' }]),
    difficulty: whole('Number', 0, [-30, 30], shownIf('preset', 'other')),
    attribute: whole('Attribute', statsOf(world, id).clever, [-20, 20], {
      hint: 'Clever, unless changed',
    }),
  });
  const isForgotten = marked(world, id, MARKS.amnesia, spell.id).length > 0;
  const blocked =
    actionBlock(world, id) ??
    (isForgotten ? 'Forgotten until they meditate' : turnBlock(world, id));
  const heading = {
    id: spell.id,
    kind: 'spell',
    label: spell.name,
    detail: capitalised(spellSummary(world.ruleset, spell)),
    blocked,
  } as const;
  const modifiersOf = ({ preset, difficulty, attribute }: ValuesOf<typeof inputs>): Modifier[] => {
    const base = [
      { label: 'attribute', value: attribute },
      { label: 'difficulty', value: preset === 'other' ? difficulty : Number(preset) },
    ];
    return numberOf(world, id, NUMBERS.casting, { base }).modifiers;
  };
  const cast = offerWith(heading, inputs, (values) => [
    begin(id, {
      spell,
      targetIds: stillPresent(world, values.targets),
      modifiers: modifiersOf(values),
    }),
  ]);
  const weighed = previewing(cast, inputs, (values) => {
    const roller = { rollerId: id, label: '', modifiers: modifiersOf(values) };
    const { wild } = detailsOf(spell);
    const rolls = flawRollsOf(spell);
    const cause = wild && rolls === 1 ? 'Being wild' : 'From its flaws, if it goes off';
    const flaws = rolls > 0 ? [sideEffectForecast(world, rolls, cause)] : [];
    return {
      lines: manual.in(spell.action).map(({ text }) => text.replace(/\.$/, '')),
      forecasts: [{ title: '', odds: oddsOf(actionRoll(roller, settingsOf(world))) }, ...flaws],
    };
  });
  const { range } = detailsOf(spell);
  if (range === 'remote') return weighed;
  return withinReach(weighed, world, id, { feet: range === 'touch' ? SQUARE_FEET : null });
}

function extractionOffers(world: World, id: string): Offer[] {
  const { xp, parts } = statsOf(world, id);
  if (parts.length >= MOST_PARTS) return [];
  const heading = {
    ...inDowntime(world, id, xp < EXTRACTION_XP ? `Has only ${xp} XP` : null),
    id: 'extract',
    label: 'Extract an effect',
    detail: `From a magical skill, for ${EXTRACTION_XP} XP`,
  };
  const extract = offerWith(heading, partForm, (part) => {
    if (lacksDice(part)) refuse('invalid', 'Type its dice, or choose Something else.', 'dice');
    const values = { xp: Math.max(0, xp - EXTRACTION_XP), parts: [...parts, part] };
    return [
      logLine(`${world.name(id)} extracts ${partText(part)}.`, 'magic'),
      { type: 'setStats', id, values },
    ];
  });
  return [
    previewing(extract, partForm, (part) => ({ lines: lacksDice(part) ? [] : caveatsOf(part) })),
  ];
}

function meditationOffers(world: World, id: string): Offer[] {
  const forgotten = marked(world, id, MARKS.amnesia);
  if (forgotten.length === 0) return [];
  const heading = {
    ...inDowntime(world, id),
    id: 'meditate',
    label: 'Meditate',
    detail: 'An hour, which ends Arcane Amnesia',
  };
  return [
    offer(heading, () => [
      logLine(`${world.name(id)} meditates, and remembers.`, 'magic'),
      wait(HOUR),
      ...lift(forgotten),
    ]),
  ];
}

export function offers(world: World, id: string): Offer[] {
  const { spells, side } = world.sheet(id);
  return [
    ...spells.map((spell) => castOffer(world, id, spell)),
    ...meditationOffers(world, id),
    ...(side === 'party' ? [...extractionOffers(world, id), craftingOffer(world, id)] : []),
  ];
}

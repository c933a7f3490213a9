import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { areasIn } from '../../../../features/areas/areas';
import { d } from '../../../../kernel/dice/notation';
import { PASS } from '../../../../kernel/dice/roll';
import { idsOf } from '../../../../kernel/model/action';
import { type Consequence, endOn, logLine } from '../../../../kernel/model/consequence';
import { type Effect, isOfKind } from '../../../../kernel/model/effect';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { choiceQuestion, rollQuestion } from '../../../../kernel/rules/questions';
import { rollerOf } from '../../../../kernel/rules/roller';
import type { World } from '../../../../kernel/rules/world';
import { ALIGNMENTS, type Alignment } from '../alignments';
import { natureOf } from '../nature';
import { defiesDispel, dispelDc, isCurse } from './dispelling';
import { wholeEffectsOn } from '../../../../kernel/engine/suspension';

// The dispels that are aimed at creatures, and find the spells on them for themselves.

const LEVELS_FOR_EACH = 4;

/** One spell on one creature, which may have given it several effects. */
interface Working {
  bearerId: string;
  first: Effect;
  spell: NonNullable<Effect['spell']>;
  effects: Effect[];
}

/** An area, and what comes of one, is not on whoever bears it. */
function workingsOn(
  world: World,
  bearerId: string,
  yields: (effect: Effect) => boolean,
): Working[] {
  const workings = new Map<string, Working>();
  for (const effect of wholeEffectsOn(world, bearerId)) {
    if (!effect.spell || effect.area || effect.within || !yields(effect)) continue;
    const key = `${effect.sourceId}/${effect.spell.name}`;
    const working = workings.get(key) ?? {
      bearerId,
      first: effect,
      spell: effect.spell,
      effects: [],
    };
    workings.set(key, { ...working, effects: [...working.effects, effect] });
  }
  return [...workings.values()];
}

const yieldsToDispel = (effect: Effect): boolean => !defiesDispel(effect);

function ending(world: World, { bearerId, spell, effects }: Working): Consequence[] {
  return [
    logLine(`${spell.name} on ${world.name(bearerId)} is dispelled.`, 'magic'),
    ...endOn(bearerId, effects),
  ];
}

/** On one creature: several spells, from the highest level down. */
function takenFromOne({ world, origin }: Visit, id: string, total: number): Working[] {
  return workingsOn(world, id, (effect) => yieldsToDispel(effect) || isCurse(effect))
    .filter(({ first }) => first.sourceId === origin.sourceId || total >= dispelDc(first))
    .toSorted((one, other) => other.spell.level - one.spell.level)
    .slice(0, Math.max(1, Math.floor(origin.casterLevel / LEVELS_FOR_EACH)));
}

/** In a burst: the spell of the highest caster level that yields, and whatever has summoned the creature. */
function takenInBurst(world: World, id: string, total: number): Working[] {
  const beaten = workingsOn(world, id, yieldsToDispel)
    .filter(({ first }) => total >= dispelDc(first))
    .toSorted((one, other) => other.spell.casterLevel - one.spell.casterLevel);
  const isSummons = ({ first }: Working): boolean => first.id === world.sheet(id).summonedBy;
  return [...beaten.filter((each) => !isSummons(each)).slice(0, 1), ...beaten.filter(isSummons)];
}

/** Greater dispel magic. One target is aimed at, and several are a burst. */
export const sweeping = defineActionCheck('edrilia.sweep', z.strictObject({}), {
  words: () => ({
    label: 'On creatures',
    text: `one check ends a spell for every ${LEVELS_FOR_EACH} levels on one target, or a spell on each of several`,
  }),
  ask(_terms, { world, origin }) {
    const level = { label: 'caster level', value: origin.casterLevel };
    const heading = {
      title: 'Dispel check',
      rule: 'dispel',
      hint: 'Against 11 + the caster level of each spell',
      cancelLabel: 'The dispel is wasted',
    };
    const roller = rollerOf(world, origin.sourceId ?? '', level);
    return { question: rollQuestion(heading, { ...roller, dice: d(20) }) };
  },
  answer(_terms, visit, { rolls }) {
    const { world, origin, targets } = visit;
    const [ids, total] = [[...new Set(idsOf(targets))], rolls[0]?.total ?? 0];
    const taken = ids.flatMap((id) =>
      ids.length === 1 ? takenFromOne(visit, id, total) : takenInBurst(world, id, total),
    );
    const text = `${origin.name} comes to ${total}${taken.length > 0 ? '' : ', and ends nothing'}.`;
    return {
      consequences: [
        logLine(text, 'plain', rolls),
        ...taken.flatMap((each) => ending(world, each)),
      ],
    };
  },
});

/** Mage's disjunction: every spell on all but the caster, and every area that they stand in. */
export const disjoining = defineActionCheck('edrilia.disjoin', z.strictObject({}), {
  words: () => ({ label: 'Effect', text: 'ends every spell but those on the caster' }),
  ask(_terms, { world, origin, targets }) {
    const ids = [...new Set(idsOf(targets))].filter((id) => id !== origin.sourceId);
    const workings = ids.flatMap((id) => workingsOn(world, id, yieldsToDispel));
    const areas = areasIn(world).filter(
      ({ spell, area }) =>
        spell &&
        area.centre?.id !== origin.sourceId &&
        area.insideIds.some((id) => ids.includes(id)),
    );
    return {
      consequences: [
        ...workings.flatMap((each) => ending(world, each)),
        ...areas.flatMap(({ id, name }): Consequence[] => [
          logLine(`${name} is dispelled.`, 'magic'),
          { type: 'endEffect', effectId: id },
        ]),
      ],
    };
  },
  answer: () => ({}),
});

function alignedWorkings(alignment: Alignment, { world, targets }: Visit): Working[] {
  const isAligned = (effect: Effect): boolean => {
    const casterId = world.find('sheet', effect.sourceId ?? '') && effect.sourceId;
    const isCastersOwn = Boolean(casterId && natureOf(world, casterId).words.includes(alignment));
    return isOfKind(effect, [alignment]) || (isOfKind(effect, ['enchantment']) && isCastersOwn);
  };
  return idsOf(targets).flatMap((id) =>
    workingsOn(world, id, (effect) => yieldsToDispel(effect) && isAligned(effect)),
  );
}

/** Ends one spell of an alignment, or one enchantment by a caster of it, with no check. It passes if it has. */
export const unbinding = defineActionCheck(
  'edrilia.unbind',
  z.strictObject({ alignment: z.enum(ALIGNMENTS) }),
  {
    words: ({ alignment }) => ({
      label: 'Effect',
      text: `ends one ${alignment} spell, or one enchantment by such a caster`,
    }),
    ask({ alignment }, visit) {
      const { world, origin } = visit;
      const options = alignedWorkings(alignment, visit).map(({ spell, bearerId }, place) => ({
        id: String(place),
        label: `${spell.name} on ${world.name(bearerId)}`,
      }));
      if (options.length === 0)
        return { consequences: [logLine(`${origin.name} finds no spell that it can end.`)] };
      const heading = {
        title: `What ${origin.name} ends`,
        rule: 'dispel',
        cancelLabel: 'Nothing ends',
      };
      return { question: choiceQuestion(heading, options) };
    },
    answer({ alignment }, visit, { outcome }) {
      const working = alignedWorkings(alignment, visit)[Number(outcome)];
      return working ? { outcome: PASS, consequences: ending(visit.world, working) } : {};
    },
  },
);

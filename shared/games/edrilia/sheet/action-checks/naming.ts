import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { effect } from '../../../../actions/nodes/effect';
import { spellKey } from '../../../../features/library/catalogue';
import { form, text } from '../../../../kernel/forms/form';
import { nameOf } from '../../../../kernel/model/entry';
import { refuse } from '../../../../kernel/refusal';
import { choiceQuestion, CONFIRM } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { listed } from '../../../../kernel/text';
import type { Lent } from '../lent';
import { amended } from './amending';

const LEVELS_FOR_EACH = 4;
const MOST_NAMED = 10;
const MOST_LETTERS = 40;
const MOST_SAID = 200;

/** A name that fits no spell would ward off nothing, and nobody would notice. */
function isKnown(world: World, name: string): boolean {
  const names = [
    ...world.ruleset.starters.flatMap((entry) => (entry.kind === 'spell' ? nameOf(entry) : [])),
    ...world.living().flatMap((id) => world.sheet(id).spells.map((spell) => spell.name)),
  ];
  return names.some((each) => spellKey(each) === spellKey(name));
}

/** The caster names spells, and the effect under it is proof against them. */
export const naming = defineActionCheck(
  'edrilia.nameSpells',
  z.strictObject({ upTo: z.int().min(0).max(9) }),
  {
    words: ({ upTo }) => ({
      label: 'Effect',
      text: `unbeatable SR against a named spell of up to level ${upTo} for every ${LEVELS_FOR_EACH} levels`,
    }),
    ask({ upTo }, { origin }) {
      const length = Math.min(
        MOST_NAMED,
        Math.max(1, Math.floor(origin.casterLevel / LEVELS_FOR_EACH)),
      );
      const keys = Array.from({ length }, (_, place) => `spell${place + 1}`);
      const inputs = keys.map(
        (key, place) => [key, text(`Spell ${place + 1}`, { maxLength: MOST_LETTERS })] as const,
      );
      const heading = {
        title: `${origin.name}: against which spells?`,
        rule: 'spell-resistance',
        hint: `Of up to level ${upTo}. It stops only those that allow spell resistance`,
        cancelLabel: 'The spell is wasted',
      };
      return { question: choiceQuestion(heading, CONFIRM, form(Object.fromEntries(inputs))) };
    },
    answer({ upTo }, visit, { values }, onward) {
      const names = Object.entries(values).flatMap(([key, name]) => {
        if (typeof name !== 'string' || name === '') return [];
        return isKnown(visit.world, name)
          ? name
          : refuse('invalid', `No spell in the book or in this fight is called “${name}”.`, key);
      });
      const marks = { shrugsOff: { spells: names.map(spellKey), upTo } } satisfies Lent;
      const says = `proof against ${listed(names) || 'no spell'}`.slice(0, MOST_SAID);
      return {
        performs: amended(visit, onward, (ward) => effect.changedIn(ward, () => ({ marks, says }))),
      };
    },
  },
);

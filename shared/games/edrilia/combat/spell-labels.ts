import { check, findCheck } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { itemsIn } from '../../../features/records/scan';
import type { Action } from '../../../kernel/model/action';
import type { Spell } from '../../../kernel/model/combatant';
import { AREA } from '../../../kernel/model/consequence';
import { oncePer, oncePerText } from '../../../kernel/once';
import { comparable } from '../../../kernel/text';
import { ALIGNMENTS, controlBy, MENTAL_CONTROL } from '../sheet/alignments';
import { TARGETED } from '../sheet/nature';
import { detailsOf, ENERGIES } from '../sheet/sheet';

// What the parts of a spell's action have to know of the spell, and of its caster.

const MOST_WORDS = { immunities: 20, against: 40, kinds: 10 };

export interface Labels {
  /** What an immunity to the spell can go by. */
  immunities: string[];
  /** The spell's own, which need not be its caster's. */
  alignments: string[];
  school: string;
}

const wordsIn = oncePerText((descriptors) =>
  itemsIn(comparable(descriptors)).filter((word) => !ENERGIES.includes(word)),
);

/** `nature` is the caster's. */
export function labelsOf(spell: Spell, nature: readonly string[]): Labels {
  const { descriptors, school, area } = detailsOf(spell);
  const words = wordsIn(descriptors);
  const alignments = ALIGNMENTS.filter((each) => words.includes(each));
  const isOfMind = school === 'enchantment' || words.includes('mind-affecting');
  const controls = words.includes('charm') || words.includes(MENTAL_CONTROL);
  const immunities = [
    ...words.filter((word) => !alignments.some((each) => each === word)),
    ...(isOfMind ? ['mind-affecting effects'] : area ? [] : [TARGETED]),
    ...(school === 'necromancy' ? ['necromancy'] : []),
    ...(controls ? ALIGNMENTS.filter((each) => nature.includes(each)).map(controlBy) : []),
  ];
  return { immunities: immunities.slice(-MOST_WORDS.immunities), alignments, school };
}

function joined(own: readonly string[], more: readonly string[], most: number): string[] {
  return [...new Set([...own, ...more])].slice(0, most);
}

/** Every save in the action learns what it is against, for the bonuses that hang on that. */
export function savesAgainst(action: Action, words: readonly string[]): Action {
  return check.changedIn(action, ({ check: id, terms }) => {
    if (id !== savingThrow.id) return {};
    const { against } = savingThrow.terms.parse(terms);
    return { terms: { ...terms, against: joined(against, words, MOST_WORDS.against) } };
  });
}

/** What a ward or a remedy finds its effects by. Control that allowed no save allows no second one. */
function ofKinds(action: Action, against: readonly string[], alignments: string[]): Action {
  const controls = findCheck(savingThrow, action) ? ALIGNMENTS.map(controlBy) : [];
  const more = [
    ...alignments,
    ...['fear', 'sleep', ...controls].filter((word) => against.includes(word)),
  ];
  return more.length === 0
    ? action
    : effect.changedIn(action, ({ kinds = [] }) => ({
        kinds: joined(kinds, more, MOST_WORDS.kinds),
      }));
}

/** The same casting comes to the same each time. */
const labelledAs = oncePer((action: Action) =>
  oncePerText((json): Action => {
    const [isArea, against, alignments] = JSON.parse(json) as [boolean, string[], string[]];
    const spread = isArea
      ? damage.changedIn(action, ({ traits }) => ({ traits: [...traits, AREA] }))
      : action;
    const energies = damage.in(action).flatMap(({ types }) => types);
    const paralyses = effect.in(action).some(({ conditions }) => conditions.includes('paralyzed'));
    const more = [...energies, ...(paralyses ? ['paralysis'] : [])];
    return ofKinds(savesAgainst(spread, [...against, ...more]), against, alignments);
  }),
);

export function labelled(
  action: Action,
  isArea: boolean,
  { immunities, alignments, school }: Labels,
  nature: readonly string[],
): Action {
  // A creature of fire does not make all its spells fire.
  const caster = nature.filter((word) => !ENERGIES.includes(word));
  const against = ['spells', ...immunities, school, ...caster];
  return labelledAs(action)(JSON.stringify([isArea, against, alignments]));
}

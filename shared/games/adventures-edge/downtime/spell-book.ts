import { consultingLibrary } from '../../../features/library/library-spell';
import { hasSpellNamed, readSpell, spellValues } from '../../../features/sheets/sheets';
import type { Values } from '../../../kernel/forms/field';
import { form, name, optionalWhole, text, type ValuesOf } from '../../../kernel/forms/form';
import type { Spell } from '../../../kernel/model/combatant';
import { logLine } from '../../../kernel/model/consequence';
import { refuse } from '../../../kernel/refusal';
import { inDowntime, offerWith, previewing, type Offer } from '../../../kernel/rules/offer';
import type { World } from '../../../kernel/rules/world';
import { isLowMagic } from '../casting/eligibility';
import { spellSummary } from '../casting/offers';
import { detailsOf } from '../sheet/sheet';

const UNKNOWN =
  'The library has no spell of that name, so casting it applies nothing until you edit it on the sheet';

const pageForm = form({
  name: name(),
  level: optionalWhole('Level', [1, 20], { hint: 'Blank: the library’s, or 1' }),
  list: text('Spell list', { maxLength: 40, hint: 'Blank: the library’s, or none' }),
});
type Page = ValuesOf<typeof pageForm>;

/** What the GM types wins over the library, and a spell that is given a list is High Magic. */
function spellOn(world: World, { name, level, list }: Page, found: Values | null): Spell {
  const values = {
    name,
    ...found,
    ...(level !== null && { level }),
    ...(list !== '' && { list, lowMagic: false }),
    learned: false,
  };
  return { id: '', ...readSpell(world.ruleset, values) };
}

function linesOn(world: World, spell: Spell, found: Values | null): [rank: string, effect: string] {
  const rank = [
    `Level ${spell.level}`,
    isLowMagic(spell) ? 'Low Magic' : 'High Magic',
    detailsOf(spell).list,
  ];
  return [
    rank.filter(Boolean).join(' · '),
    found ? `From the library: ${spellSummary(world, spell)}` : UNKNOWN,
  ];
}

export function writingOffer(world: World, id: string): Offer {
  const heading = {
    ...inDowntime(world, id),
    id: 'record',
    label: 'Write in the spell book',
    detail: 'From a text or a teacher, to learn later',
  };
  return consultingLibrary(world, (found) => {
    const write = offerWith(heading, pageForm, (page) => {
      const spell = spellOn(world, page, found);
      if (hasSpellNamed(world, id, spell.name))
        refuse('invalid', `${spell.name} is on the sheet already.`, 'name');
      const [, effect] = linesOn(world, spell, found);
      return [
        logLine(`${world.name(id)} writes ${spell.name} in the spell book.`, 'plain', [], effect),
        { type: 'writeSpell', id, spellId: null, values: spellValues(world.ruleset, spell) },
      ];
    });
    return previewing(write, pageForm, (page) => ({
      lines: linesOn(world, spellOn(world, page, found), found),
    }));
  });
}

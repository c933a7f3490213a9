import type { Values } from '../../../../kernel/forms/field';
import type { ClassId } from '../../sheet/classes';
import { INNATE } from '../../sheet/sheet';
import { type BookSpell, bookSpell } from '../spells';

function named(name: string): BookSpell {
  const spell = bookSpell(name);
  if (!spell) throw new Error(`No starter spell is called ${name}.`);
  return spell;
}

/** At its level for the class. Off the class's list, as a domain spell is, it keeps its own. */
export function starterSpell(name: string, classId: ClassId = 'wizard'): Values {
  const { levels, values } = named(name);
  const level = levels().get(classId);
  return level === undefined ? values() : { ...values(), level };
}

/** Null uses are at will. The level, which sets the DC, is the wizard's before the cleric's. */
export function spellLikeAbility(name: string, uses: number | null): Values {
  const classId = named(name).levels().has('wizard') ? 'wizard' : 'cleric';
  return { ...starterSpell(name, classId), class: INNATE, uses };
}

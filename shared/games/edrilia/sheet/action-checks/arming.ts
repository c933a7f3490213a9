import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { singular } from '../../../../features/attacks/routines';
import { attacksOf } from '../../../../features/sheets/fight-fields';
import { PASS } from '../../../../kernel/dice/roll';
import type { Attack, Swing } from '../../../../kernel/model/attack';
import { type Consequence, logLine } from '../../../../kernel/model/consequence';
import type { Verdict } from '../../../../kernel/model/progress';
import { oncePer } from '../../../../kernel/once';
import { choiceQuestion } from '../../../../kernel/rules/questions';
import { comparable, capitalised } from '../../../../kernel/text';
import { isNatural, isMereTouch, traitsInName } from '../weapons';

// A spell on a weapon, and which attacks it then reaches.

export const WEAPON_SORTS = {
  made: 'A weapon that is not natural',
  melee: 'A melee weapon that is not natural',
  missile: 'A ranged weapon',
  edged: 'A piercing or slashing weapon',
  club: 'A club or quarterstaff',
  natural: 'One natural weapon',
  everyNatural: 'All natural weapons',
};
export type WeaponSort = keyof typeof WEAPON_SORTS;

const ALL_NATURAL = 'natural weapons';
/** For a sheet that has no such attack. No attack goes by it. */
const UNLISTED = 'a weapon that is not on the sheet';

export const isInborn = (attack: Attack): boolean =>
  isNatural(attack) || /unarmed|flurry/i.test(attack.name);

const FITS: Record<WeaponSort, (attack: Attack) => boolean> = {
  made: (attack) => !isInborn(attack) && !isMereTouch(attack),
  melee: (attack) => FITS.made(attack) && attack.kind === 'melee',
  missile: (attack) => FITS.made(attack) && attack.kind === 'ranged',
  edged: (attack) =>
    FITS.made(attack) &&
    traitsInName(attack).some((trait) => trait === 'piercing' || trait === 'slashing'),
  club: ({ name }) => /\bclub|staff/i.test(name),
  natural: isInborn,
  everyNatural: isInborn,
};

const wordFor = oncePer((attack: Attack): string => comparable(singular(attack)));

/** Of several weapons of one name, a spell is on the first. */
export function weaponWords({ attack, label }: Swing): string[] {
  const { count, bonuses } = attack;
  const swingsEach = count === bonuses.length && new Set(bonuses).size === 1 ? 1 : bonuses.length;
  const isFirst = count === 1 || Number(label.slice(label.lastIndexOf(' '))) <= swingsEach;
  return [...(isFirst ? [wordFor(attack)] : []), ...(isInborn(attack) ? [ALL_NATURAL] : [])];
}

function picked(weapon: string, consequences: Consequence[] = []): Verdict {
  return { outcome: PASS, results: { weapon }, consequences };
}

/** Picks the weapon that the effects under it are limited to. It asks only if there are several. */
export const arming = defineActionCheck(
  'edrilia.arm',
  z.strictObject({ sort: z.enum(Object.keys(WEAPON_SORTS) as WeaponSort[]) }),
  {
    words: ({ sort }) => ({ label: 'Cast on', text: `on ${WEAPON_SORTS[sort].toLowerCase()}` }),
    ask({ sort }, { world, origin, targets }) {
      const attacks = targets.flatMap(({ id }) => attacksOf(world, id)).filter(FITS[sort]);
      const [first, ...others] =
        sort === 'everyNatural' ? [ALL_NATURAL] : new Set(attacks.map(wordFor));
      if (!first) {
        const text = `${LEFT_TO_YOU}what ${origin.name} does for a weapon, since the sheet has none that it fits.`;
        return picked(UNLISTED, [logLine(text, 'danger')]);
      }
      if (others.length === 0) return picked(first);
      const heading = {
        title: `${origin.name}: on which weapon?`,
        rule: 'landing',
        cancelLabel: 'None of them',
      };
      return {
        question: choiceQuestion(
          heading,
          [first, ...others].map((id) => ({ id, label: capitalised(id) })),
        ),
      };
    },
    answer: (_terms, _visit, { outcome }) => picked(outcome ?? UNLISTED),
  },
);

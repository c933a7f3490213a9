import type { Sheet } from '../../../../kernel/model/combatant';
import { counted, grouped } from '../../../../kernel/text';
import { levelOf } from '../../sheet/nature';
import { CHALLENGE_RATINGS, sheetForm } from '../../sheet/sheet';

const FRACTIONAL_XP = [50, 65, 100, 135, 200];
const FIRST_WHOLE = FRACTIONAL_XP.length;
/** From one below the party's level to three above it. */
const DIFFICULTIES = ['easy', 'average', 'challenging', 'hard', 'epic'];

/** 400 at CR 1 and 600 at CR 2, doubling with every two. */
export function xpOf(cr: string): number {
  const whole = Number(cr);
  return (
    FRACTIONAL_XP[CHALLENGE_RATINGS.indexOf(cr)] ??
    (whole % 2 === 1 ? 400 : 600) * 2 ** Math.floor((whole - 1) / 2)
  );
}

function against(cr: string, party: readonly Sheet[]): string {
  const levels = party.flatMap((sheet) => levelOf(sheet) ?? []);
  if (levels.length === 0) return 'give the party their levels to compare';
  const bySize = party.length >= 6 ? 1 : party.length <= 3 ? -1 : 0;
  const level = Math.round(levels.reduce((sum, each) => sum + each) / levels.length) + bySize;
  // Below CR 1, each fraction is one step down.
  const lead = CHALLENGE_RATINGS.indexOf(cr) - FIRST_WHOLE + 1 - level;
  const word = DIFFICULTIES[lead + 1] ?? (lead < 0 ? 'trivial' : 'beyond epic');
  return `${word} for a party level of ${level > 0 ? level : '1/2'}`;
}

export function weigh(foes: readonly Sheet[], party: readonly Sheet[]): string | null {
  const ratings = foes.map(({ stats }) => sheetForm.read(stats).cr).filter(Boolean);
  const xp = ratings.reduce((sum, cr) => sum + xpOf(cr), 0);
  const cr = CHALLENGE_RATINGS.findLast((rating) => xpOf(rating) <= xp);
  if (!cr) return null;
  const unrated = foes.length - ratings.length;
  const caveat = unrated > 0 ? ` (not counting ${counted(unrated, 'foe')} with no CR)` : '';
  return `CR ${cr} · ${grouped(xp)} XP${caveat} · ${against(cr, party)}`;
}

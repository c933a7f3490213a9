import { grouped } from '../../kernel/text';

// A rehearsal in one sentence.

/** "9 times in 10". Near the ends it goes by twenties and hundreds, so that a risk does not round away. */
function timesText(chance: number): string {
  const scale = chance > 0.96 || chance < 0.04 ? 100 : chance > 0.925 || chance < 0.075 ? 20 : 10;
  const times = Math.round(chance * scale);
  if (times === 0) return 'less than once in 100';
  if (times === scale) return 'more than 99 times in 100';
  return `${['once', 'twice'][times - 1] ?? `${times} times`} in ${scale}`;
}

/** "1 fight of 6", "7 fights of 10". */
function fightsText(chance: number): string {
  if (chance === 1) return 'every fight';
  if (chance >= 0.95) return 'nearly every fight';
  if (chance > 0.55) return `${Math.round(chance * 10)} fights of 10`;
  if (chance > 0.37 && chance < 0.45) return '2 fights of 5';
  const fights = 1 / chance;
  return `1 fight of ${grouped(fights > 20 ? Number(fights.toPrecision(2)) : Math.round(fights))}`;
}

/** Each is a share of the runs. */
interface Chances {
  wins: number;
  undecided: number;
  someoneDrops: number;
  someoneDies: number;
}

export function verdictOf({ wins, undecided, someoneDrops, someoneDies }: Chances): string {
  if (undecided === 1) return 'Neither side ever wins.';
  const outcome =
    wins === 1 ? 'wins every time' : wins === 0 ? 'never wins' : `wins ${timesText(wins)}`;
  const cost =
    someoneDies > 0
      ? `someone dies in ${fightsText(someoneDies)}`
      : someoneDrops > 0
        ? `someone drops in ${fightsText(someoneDrops)}`
        : 'nobody drops';
  const open = undecided >= 0.1 ? `, nobody wins in ${fightsText(undecided)}` : '';
  return `The party ${outcome}${open}, and ${cost}.`;
}

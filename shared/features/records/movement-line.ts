import { comparable } from '../../kernel/text';
import { masked } from './scan';

const SPEED = /(?:^|[,;]) ?(?:([a-z]+) )?(\d{1,3})(?!\d)/g;
const ON_FOOT = ['walk', 'base', 'speed'];
const EXCEPTION = /(\d{1,3}) ?(?:ft\.?|feet)? ?(?:with |w\/ ?)(\D+)/g;

/** "30 ft. (20 ft. in armor), fly 60 ft. (good)", by mode. On foot is "land". Null if it is no speed. */
export function readSpeedLine(text: string): Map<string, number> | null {
  const line = comparable(text);
  const speeds = new Map<string, number>();
  for (const [, word = 'walk', feet] of masked(line).matchAll(SPEED)) {
    const mode = ON_FOOT.includes(word) ? 'land' : word;
    if (!speeds.has(mode)) speeds.set(mode, Number(feet));
  }
  const [, inArmor] = /^\d+[^,(]*\((\d{1,3}) ?(?:ft\.?)? (?:in|with) armor/.exec(line) ?? [];
  if (inArmor) speeds.set('land', Number(inArmor));
  return speeds.size > 0 ? speeds : null;
}

export interface ReachLine {
  feet: number;
  /** Each names an attack, in the singular. */
  exceptions: { name: string; feet: number }[];
}

/** "10 ft. (15 ft. with bite)". Null if it is no reach. */
export function readReachLine(text: string): ReachLine | null {
  const line = comparable(text);
  const [natural] = /^\d{1,3}(?!\d)/.exec(line) ?? [];
  if (natural === undefined) return null;
  const exceptions = [...line.matchAll(EXCEPTION)].flatMap(([, feet, names = '']) =>
    names
      .split(/[,;()]| and | or /)
      .map((name) => name.trim().replace(/s$/, ''))
      .filter(Boolean)
      .map((name) => ({ name, feet: Number(feet) })),
  );
  return { feet: Number(natural), exceptions };
}

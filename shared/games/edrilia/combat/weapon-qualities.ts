import type { Attack } from '../../../kernel/model/attack';
import { enhancementOf, energyInName } from '../sheet/weapons';

// What a magic weapon's name adds to a hit. Stat blocks print some of it after "plus", and not all.

const ENERGY: [RegExp, string][] = [
  [/\bflaming\b/i, 'fire'],
  [/\b(?:frost|icy burst)\b/i, 'cold'],
  [/\bshock(?:ing burst)?\b/i, 'electricity'],
  [/\bcorrosive\b/i, 'acid'],
];
const ALIGNED: [RegExp, string][] = [
  [/\bholy\b/i, 'evil'],
  [/\bunholy\b/i, 'good'],
  [/\baxiomatic\b/i, 'chaotic'],
  [/\banarchic\b/i, 'lawful'],
];
/** These roll once for each multiple past the first. */
const ON_A_CRITICAL: [RegExp, string][] = [
  [/flaming burst/i, 'd10 fire'],
  [/icy burst/i, 'd10 cold'],
  [/shocking burst/i, 'd10 electricity'],
  [/corrosive burst/i, 'd10 acid'],
  [/thundering/i, 'd8 sonic'],
];

function namedIn(table: [RegExp, string][], { name }: Attack): string[] {
  return table.flatMap(([pattern, word]) => (pattern.test(name) ? word : []));
}

/** The printed extras, and those that go without saying. `times` is the multiplier of this hit. */
export function extrasOf(attack: Attack, times: number): string[] {
  const { extras, damage } = attack;
  if (enhancementOf(attack) === 0) return extras;
  const prints = (pattern: RegExp): boolean =>
    extras.some((extra) => pattern.test(extra)) || /d.*d/.test(damage ?? '');
  const energies = namedIn(ENERGY, attack).filter(
    (energy) =>
      !prints(new RegExp(energyInName(attack).includes(energy) ? `${energy}|^1d6$` : energy, 'i')),
  );
  const opposed = prints(/^2d6(?! (?:acid|cold|electricity|fire|sonic))/i)
    ? []
    : namedIn(ALIGNED, attack);
  return [
    ...extras,
    ...energies.map((energy) => `1d6 ${energy}`),
    ...opposed.map((alignment) => `2d6 vs. ${alignment}`),
    ...(times > 1 ? namedIn(ON_A_CRITICAL, attack).map((dice) => `${times - 1}${dice}`) : []),
  ];
}

/** Something that a hit does and no rule here applies. */
export type Left = [name: string, text: string];

export function qualitiesLeft({ name }: Attack, isCritical: boolean, isUndead: boolean): Left[] {
  const left: (Left | false)[] = [
    isCritical &&
      /vorpal/i.test(name) && ['vorpal', 'a vorpal weapon beheads if the attack was a natural 20'],
    isCritical &&
      /thundering/i.test(name) && [
        'thundering deafness',
        'a thundering weapon deafens, Fortitude DC 14 negates',
      ],
    isUndead &&
      /disrupt/i.test(name) && [
        'disruption',
        'a disrupting weapon destroys undead, Will DC 14 negates',
      ],
    /vicious/i.test(name) && ['vicious recoil', 'a vicious weapon deals 1d6 to its wielder'],
  ];
  return left.filter((each) => each !== false);
}

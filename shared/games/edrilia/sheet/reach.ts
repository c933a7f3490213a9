import { type ReachLine, readReachLine } from '../../../features/records/movement-line';
import { readOnce } from '../../../features/sheets/fight-fields';
import type { Attack } from '../../../kernel/model/attack';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { printedSize, profileOf, sizeOf } from './nature';
import { physiqueOf } from './physique';
import { sheetForm, statsOf } from './sheet';

/** In feet, from Fine to Colossal. */
const TALL = [0, 0, 0, 5, 5, 10, 15, 20, 30];
const LONG = [0, 0, 0, 5, 5, 5, 10, 15, 20];
const LONG_TYPES = ['animal', 'magical beast', 'vermin', 'dragon', 'ooze'];

const POLEARM =
  /\b(?:longspear|long spear|glaive|guisarme|ranseur|lance|bardiche|bec de corbin|bill|lucerne hammer|naginata|fauchard|horsechopper|boarding pike)s?\b/i;
const WHIP = /\bwhips?\b/i;

/** The first that fits a weapon's name counts. */
const INCREMENTS: [name: RegExp, feet: number, most: number][] = [
  [/heavy (?:repeating )?crossbow/i, 120, 10],
  [/hand crossbow/i, 30, 10],
  [/light (?:repeating )?crossbow/i, 80, 10],
  [/composite long ?bow/i, 110, 10],
  [/long ?bow/i, 100, 10],
  [/composite short ?bow/i, 70, 10],
  [/short ?bow/i, 60, 10],
  [/sling ?staff/i, 80, 10],
  [/\bsling\b/i, 50, 10],
  [/blowgun/i, 20, 10],
  [/javelin/i, 30, 5],
  [/spear|\bdart|light hammer|starknife|\bbomb/i, 20, 5],
  [/dagger|\bclub|throwing axe|trident|bolas|shuriken|alchemist.s fire|holy water|flask/i, 10, 5],
  [/\bnet\b/i, 10, 1],
];

const printedReachOf = readOnce((stats) => readReachLine(sheetForm.read(stats).reach));

function usualReach(world: World, id: string, size: number): number {
  const isLong = profileOf(world, id).words.some((word) => LONG_TYPES.includes(word));
  return (isLong ? LONG : TALL)[size] ?? 0;
}

/** The sheet's line, or a shape's, at the size that the creature has now. Null if there is none. */
function reachLineOf(world: World, id: string): ReachLine | null {
  const { shape, growth } = physiqueOf(world, id);
  if (shape)
    return (
      readReachLine(shape.reach ?? '') ?? { feet: TALL[sizeOf(world, id)] ?? 0, exceptions: [] }
    );
  const printed = printedReachOf(world, id);
  if (!printed || growth === 0) return printed;
  const gained =
    usualReach(world, id, sizeOf(world, id)) - usualReach(world, id, printedSize(world.sheet(id)));
  return {
    feet: Math.max(0, printed.feet + gained),
    // A long weapon's reach follows from the natural one.
    exceptions: printed.exceptions
      .filter((exception) => !isReachWeapon(exception))
      .map(({ name, feet }) => ({ name, feet: feet + gained })),
  };
}

export function naturalReachOf(world: World, id: string): number {
  return reachLineOf(world, id)?.feet ?? usualReach(world, id, sizeOf(world, id));
}

/** In feet. An attack strikes past `beyond`, and as far as `upTo`. */
export interface Reach {
  beyond: number;
  upTo: number;
}

export function isWhip({ name }: Pick<Attack, 'name'>): boolean {
  return WHIP.test(name);
}

export function isReachWeapon(attack: Pick<Attack, 'name'>): boolean {
  return POLEARM.test(attack.name) || isWhip(attack);
}

export function reachOf(world: World, id: string, attack: Pick<Attack, 'name'>): Reach {
  const natural = naturalReachOf(world, id);
  const printed = reachLineOf(world, id)?.exceptions.find(({ name }) =>
    comparable(attack.name).includes(name),
  )?.feet;
  if (!POLEARM.test(attack.name))
    return { beyond: -1, upTo: printed ?? natural * (isWhip(attack) ? 3 : 1) };
  // Some stat blocks print the polearm's reach as the creature's own.
  const bare = Math.min(natural, TALL[sizeOf(world, id)] ?? natural);
  return { beyond: bare, upTo: printed ?? 2 * bare };
}

/** Null for a weapon that the app does not know. `most` is in increments. */
export function rangeOf(
  world: World,
  id: string,
  { name }: Attack,
): { increment: number; most: number } | null {
  const [, hurled] = /rock throwing \((\d+)/i.exec(statsOf(world, id).abilities) ?? [];
  if (hurled && /\brock/i.test(name)) return { increment: Number(hurled), most: 5 };
  const [, increment, most = 0] = INCREMENTS.find(([pattern]) => pattern.test(name)) ?? [];
  return increment ? { increment, most } : null;
}

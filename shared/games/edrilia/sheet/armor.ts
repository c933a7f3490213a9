// How armor fares when its wearer changes, and when a spell enchants it.

import { bonusesOn, DEFENSE, stacked } from '../../../actions/numbers/bonuses';
import type { Term } from '../../../actions/numbers/number-of';
import { readOnce } from '../../../features/sheets/fight-fields';
import { type Modifier, sumOf } from '../../../kernel/dice/roll';
import type { Effect } from '../../../kernel/model/effect';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { applying } from './applying';
import { physiqueOf } from './physique';
import { sheetForm, statsOf } from './sheet';

type Piece = 'armor' | 'shield';
const PIECES: Piece[] = ['armor', 'shield'];

/** The types of bonus that lie on a piece of gear, and that a touch therefore passes. */
export const ON_GEAR = PIECES.map((piece) => `${piece} enhancement`);
/** On AC, a plain enhancement is one to natural armor. */
const OF_HIDE = ['natural armor', 'enhancement'];

const CUMBERSOME =
  'breastplate|chainmail|scale mail|hide armor|splint mail|banded mail|half-plate|full plate';
const LIGHT = 'padded|leather|chain shirt';
const enchanted = (names: string): RegExp => new RegExp(`\\+(\\d) [a-z -]*?(?:${names})`, 'i');

/** What the sheet's gear says that its numbers do not. */
const gearOf = readOnce((stats) => {
  const { gear, speed } = sheetForm.read(stats);
  const plus = (pattern: RegExp): number => Number(pattern.exec(gear)?.[1] ?? 0);
  return {
    armor: plus(enchanted(`${CUMBERSOME}|${LIGHT}|armor`)),
    shield: plus(enchanted('shield|buckler')),
    amulet: plus(/amulet of natural armor \+(\d)/i),
    bracers: plus(/bracers of armor \+(\d)/i),
    isCumbersome:
      /(?:in|with) armor/i.test(speed) ||
      new RegExp(`(?<!mithral )(?:${CUMBERSOME})`, 'i').test(gear),
  };
});

export function wearsCumbersomeArmor(world: World, id: string): boolean {
  return gearOf(world, id).isCumbersome;
}

function isBare(world: World, id: string): boolean {
  const { shape, isGaseous } = physiqueOf(world, id);
  return isGaseous || shape?.melds === true;
}

/** Bracers are of force, and so still guard a mist. */
function worn(world: World, id: string, piece: Piece): number {
  if (piece === 'shield' && physiqueOf(world, id).dropsShield) return 0;
  if (!isBare(world, id)) return statsOf(world, id)[piece];
  return piece === 'armor' && !physiqueOf(world, id).shape?.melds ? gearOf(world, id).bracers : 0;
}

export function wornTerm(piece: Piece): Term {
  return { label: `worn ${piece}`, valueFor: (world, id) => worn(world, id, piece) };
}

/** AC without what is worn. In another body its own hide is gone too, though an amulet works on. */
export function unarmored(world: World, id: string): number {
  const { ac, touchAc, armor, shield, deflection } = statsOf(world, id);
  const own = ac - armor - shield;
  if (!isBare(world, id)) return own - deflection;
  const amulet = physiqueOf(world, id).isGaseous ? 0 : gearOf(world, id).amulet;
  return Math.min(own, touchAc + amulet) - deflection;
}

function lentOf(world: World, id: string, types: readonly string[]): number {
  const bonuses = bonusesOn(world, id, [DEFENSE]).filter(
    ({ type, value }) => value > 0 && types.includes(type),
  );
  return sumOf(stacked(world, bonuses));
}

/** What a spell's enhancement of a piece fails to add: the piece has one already, is outdone by a spell, or is gone. */
function wastedOn(world: World, id: string, piece: Piece): number {
  const lent = lentOf(world, id, [`${piece} enhancement`]);
  if (lent === 0 || isBare(world, id)) return lent;
  const [own, rival] = [worn(world, id, piece), lentOf(world, id, [piece])];
  const raised = own + Math.max(0, lent - gearOf(world, id)[piece]);
  return Math.max(own, rival) + lent - Math.max(raised, rival);
}

const enchantGear = oncePer((effects: readonly Effect[]) =>
  effects.some(({ bonuses }) => bonuses.some(({ type }) => ON_GEAR.includes(type))),
);

/** Takes back the bonuses to AC that have nothing to add to. */
export function armorShifts(world: World, id: string): Modifier[] {
  const { isGaseous } = physiqueOf(world, id);
  if (!isGaseous && !enchantGear(world.effectsOn(id))) return [];
  const ofHide = isGaseous ? lentOf(world, id, OF_HIDE) : 0;
  return applying([
    [ofHide > 0, 'gaseous', -ofHide],
    ...PIECES.map((piece): [boolean, string, number] => [
      true,
      `not added to ${piece}`,
      0 - wastedOn(world, id, piece),
    ]),
  ]);
}

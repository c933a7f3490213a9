// What a creature perceives beyond plain sight, by nature or by a spell.

import { feetApart } from '../../../features/map/survey';
import type { Sheet } from '../../../kernel/model/combatant';
import { oncePer } from '../../../kernel/once';
import type { World } from '../../../kernel/rules/world';
import { lentTo } from './lent';
import { sheetForm } from './sheet';

interface Senses {
  hasDarkvision: boolean;
  seesInDarkness: boolean;
  seesInvisible: boolean;
  seesTruly: boolean;
  /** 0 without it. */
  blindsightFeet: number;
}

/** It ends with Perception, also in a block that has lost its line breaks. */
const SENSES_LINE = /\bsenses\b.{0,300}?(?=perception|$)/im;

const CONSTANT_SPELLS = /\bconstant ?[—–-].{0,300}?(?=at will|\d\/|$)/im;

/** A sheet has no line for senses, so they are looked for in its stat block and among its defences. */
const printedSenses = oncePer(({ statBlock, stats }: Sheet): Senses => {
  const text = `${SENSES_LINE.exec(statBlock)?.[0] ?? ''}; ${CONSTANT_SPELLS.exec(statBlock)?.[0] ?? ''}; ${sheetForm.read(stats).defences}`;
  const blindsight = /blindsight(?: (\d+))?/i.exec(text);
  return {
    hasDarkvision: /darkvision|light (?:blindness|sensitivity)/i.test(text),
    seesInDarkness: /see in darkness/i.test(text),
    seesInvisible: /see invisib/i.test(text),
    seesTruly: /true seeing/i.test(text),
    blindsightFeet: blindsight ? Number(blindsight[1] ?? Infinity) : 0,
  };
});

export function hasDarkvision(world: World, id: string): boolean {
  return (
    printedSenses(world.sheet(id)).hasDarkvision || lentTo(world, id, 'hasDarkvision').length > 0
  );
}

export function seesInDarkness(world: World, id: string): boolean {
  return printedSenses(world.sheet(id)).seesInDarkness || seesTruly(world, id);
}

/** A trap, or a caster who has left, has no senses. */
function sensesOf(world: World, id: string): Senses | undefined {
  const sheet = world.find('sheet', id);
  return sheet && printedSenses(sheet);
}

export function seesTruly(world: World, id: string): boolean {
  return sensesOf(world, id)?.seesTruly === true || lentTo(world, id, 'sees').includes('truly');
}

/** The invisible and the ethereal. */
export function seesTheUnseen(world: World, id: string): boolean {
  const own = sensesOf(world, id);
  return (
    Boolean(own && (own.seesInvisible || own.seesTruly)) || lentTo(world, id, 'sees').length > 0
  );
}

/** By blindsight. With no map, the other is taken to be within its range. */
export function findsWithoutEyes(world: World, id: string, otherId: string): boolean {
  const feet = sensesOf(world, id)?.blindsightFeet ?? 0;
  return feet > 0 && (feetApart(world, id, otherId) ?? 0) <= feet;
}

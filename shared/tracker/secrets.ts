import type { Draft } from '../engine/draft';
import { offer } from '../engine/offer';
import type { Offer, World } from '../engine/world';
import { say, told, type Said } from '../model/consequence';
import { patchPlace } from './order';

// Which spells the players know by name: their own, and a foe's for as long as it is identified.

export function knownName(world: World, id: string, spellName: string): string {
  const place = world.encounter.order.find((other) => other.id === id);
  const isKnown = world.sheet(id).side === 'party' || place?.identified === spellName;
  return isKnown ? spellName : 'something';
}

/** Tells the players that someone `does` a spell, and no more: not its targets, nor its rolls. */
export function toldOfSpell(
  line: Said,
  world: World,
  id: string,
  does: string,
  spellName: string,
): Said {
  return told(line, [id], `${world.name(id)} ${does} ${knownName(world, id, spellName)}.`);
}

/** The players see that a spell has failed, but not what the table made of it. */
export function toldOfMishap(line: Said, world: World, id: string): Said {
  return told(line, [id], `${world.name(id)}’s spell goes wrong.`);
}

export function identify(draft: Draft, id: string): void {
  patchPlace(draft, id, { identified: draft.ruleset.pendingSpell(draft, id)?.name ?? null });
}

/** The next casting of the same spell has to be identified afresh. */
export function forgetFinishedSpells(draft: Draft): void {
  for (const { id, identified } of draft.encounter.order) {
    if (identified === null || draft.ruleset.pendingSpell(draft, id)?.name === identified) continue;
    patchPlace(draft, id, { identified: null });
  }
}

export function revealOffers(world: World, id: string): Offer[] {
  const name = world.ruleset.pendingSpell(world, id)?.name;
  if (!name || knownName(world, id, name) === name) return [];
  const heading = { id: 'identify', label: 'Tell the players the spell', detail: name };
  return [
    offer(heading, () => [
      { type: 'identify', id },
      told(say(`${world.name(id)} is casting ${name}.`, 'magic'), [id]),
    ]),
  ];
}

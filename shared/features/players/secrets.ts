import type { Draft } from '../../kernel/engine/draft';
import { forPlayers, logLine, type LogLine } from '../../kernel/model/consequence';
import type { LogEntry } from '../../kernel/model/log';
import { UNKNOWN_SPELL, withAliases } from '../../kernel/rules/aliases';
import { offer, type Offer } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { patchPlace } from '../order/order';

// Which spells the players know by name: their own, and a foe's for as long as it is identified.

export function knownName(world: World, id: string, spellName: string): string {
  const place = world.encounter.order.find((other) => other.id === id);
  const isKnown = world.sheet(id).side === 'party' || place?.identified === spellName;
  return isKnown ? spellName : UNKNOWN_SPELL;
}

/** Tells the players that someone `does` a spell, and no more: not its targets, nor its rolls. */
export function spellForPlayers(
  line: LogLine,
  world: World,
  id: string,
  does: string,
  spellName: string,
): LogLine {
  return forPlayers(line, [id], `${world.name(id)} ${does} ${knownName(world, id, spellName)}.`);
}

/** The players see that a spell has failed, but not what the table made of it. */
export function mishapForPlayers(line: LogLine, world: World, id: string): LogLine {
  return forPlayers(line, [id], `${world.name(id)}’s spell goes wrong.`);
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
      forPlayers(logLine(`${world.name(id)} is casting ${name}.`, 'magic'), [id]),
    ]),
  ];
}

/** A line's words for the players, or null. Hiding someone takes back what was told of them. */
export function playersText(world: World, { told }: LogEntry): string | null {
  return told && !told.about.some((id) => world.isHidden(id))
    ? withAliases(world, told.text, told.about)
    : null;
}

// The words that mark where one part of a stat block ends, when no line break does.

const anyOf = (words: string): string => words.split(/,\s+/).join('|');

export const SIZES = anyOf(
  'fine, diminutive, tiny, small, medium, large, huge, gargantuan, colossal',
);

export const TYPES = anyOf(`aberration, animal, construct, dragon, fey, humanoid,
  magical\\s+beast, monstrous\\s+humanoid, ooze, outsider, plant, undead, vermin`);

const SPECIALISTS = anyOf(`abjurer, conjurer, diviner, enchanter, evoker, illusionist, necromancer,
  transmuter, universalist`);

export const CASTING_CLASSES = `${SPECIALISTS}|${anyOf(`adept, alchemist, antipaladin, arcanist,
  bard, bloodrager, cleric, druid, hunter, inquisitor, investigator, magus, medium, mesmerist,
  occultist, oracle, paladin, psychic, ranger, shaman, skald, sorcerer, spiritualist, summoner,
  warpriest, witch, wizard`)}`;

export const CLASSES = `${CASTING_CLASSES}|${anyOf(`aristocrat, barbarian, brawler, cavalier,
  commoner, expert, fighter, gunslinger, kineticist, monk, ninja, rogue, samurai, shifter, slayer,
  swashbuckler, vigilante, warrior, arcane archer, arcane trickster, assassin, dragon disciple,
  duelist, eldritch knight, loremaster, mystic theurge, pathfinder chronicler, shadowdancer`)}`;

const SPECIALIST = new RegExp(`^(?:${SPECIALISTS})$`);

/** A specialist is printed by school, but casts from the wizard's list and ability. */
export function className(printed: string): string {
  const name = printed.trim().toLowerCase();
  return SPECIALIST.test(name) ? 'wizard' : name;
}

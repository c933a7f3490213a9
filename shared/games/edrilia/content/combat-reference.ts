import type { RuleNote } from '../../../kernel/rules/presentation';

export const COMBAT_REFERENCE: RuleNote[] = [
  {
    id: 'attacks',
    title: 'Attacks',
    text: 'An attack is d20 + its bonus against AC, touch AC or flat-footed AC. A natural 1 misses and a natural 20 hits. A threat is confirmed by a second roll. A critical hit multiplies the weapon’s dice and flat bonus, and never extra dice such as energy or sneak attack. Concealment is a d100 after a hit. A rend follows two claws on one target.',
    where: 'T, or a button on the turn card. Melee and Ranged on the sheet',
    ruling:
      'A printed bonus is a total, so only changes reach it. A weapon’s type and material are read from its name. A hit whose dice come to less than 1 deals 1 nonlethal. Sneak attack applies by itself to a target that is flanked or has no Dexterity bonus. With a spell it is left to you, and the roll says so.',
  },
  {
    id: 'circumstances',
    title: 'Circumstances',
    text: 'Flanking and a charge give +2, and a charge costs 2 AC until the next turn. Cover gives +4 AC. Shooting into melee or striking to subdue costs 4, and each range increment past the first 2. Fighting defensively trades 4 for +2 AC until the next turn. Power Attack and Deadly Aim trade 1, and 1 more for each 4 of base attack, for twice as much damage.',
    where: 'Ticks in the attack form. A map fills in flanking, cover, range and into melee',
    ruling:
      'Power Attack gives half as much again where Strength does, and half with a secondary attack. The app does not check for these two feats, and they count only for the attack that they are ticked for.',
  },
  {
    id: 'feats',
    title: 'Feats',
    text: 'Combat Casting gives +4 to cast defensively or in a grapple. Spell Penetration and its Greater feat each give +2 against spell resistance. Critical Focus gives +4 to confirm. Diehard keeps its owner up and disabled below 0. The map adds Point-Blank Shot to a weapon within 30 ft, and heeds Combat Reflexes, Precise Shot, Improved Precise Shot, Far Shot, Improved Unarmed Strike and the Improved feat of each manoeuvre.',
    where: 'Feats on the sheet',
    ruling:
      'A printed total holds the feats that always count, such as Weapon Focus. Any other, such as Cleave, Mobility or Vital Strike, is left to you.',
  },
  {
    id: 'senses',
    title: 'Senses and invisibility',
    text: 'See invisibility and true seeing find the invisible. True seeing also ignores blurs and mirror images. Within its range, blindsight ignores all of those, and fog, darkness and blindness. A creature that is invisible by nature, as a pixie is, stays so when it attacks.',
    where: 'The Senses line of the stat block, or Defences on the sheet: blindsight 60 ft.',
    ruling:
      'With no map, everyone is within the range of blindsight. Scent, blindsense and tremorsense change no roll.',
  },
  {
    id: 'save-bonuses',
    title: 'Bonuses on some saves',
    text: 'A bonus such as +2 vs. enchantments counts against a spell of that school or descriptor, or from a caster of that alignment. One against fear, poison, disease or paralysis also counts against a creature’s own.',
    where: 'Bonuses on some saves, on the sheet. An import reads what follows the saves',
    ruling:
      'Where the app cannot tell what a save is against, the roll names the bonus and leaves it to you. So it does with a figure in parentheses, which is a total in some books and a bonus in others.',
  },
  {
    id: 'manoeuvres',
    title: 'Manoeuvres',
    text: 'Bull rush, disarm, grapple, overrun, sunder and trip are d20 + CMB against CMD, with the printed exceptions. Grab and trip follow a hit. A grapple holds both creatures, and ends on both. The grappler keeps it up each turn at +5, to damage, pin or move.',
    where: 'Manoeuvre and Break free on the turn card. Keeping hold is asked as the turn starts',
    ruling:
      'On the map a manoeuvre needs reach and provokes its target, whose damage comes off the roll. Flanking adds 2 to it and to a grab, but not to keeping hold. Moving a token and the damage to a sundered item are left to you. Constriction comes with each grapple check that succeeds.',
  },
  {
    id: 'defences',
    title: 'Defences',
    text: 'Damage meets immunity, then vulnerability (half as much again), resistance and damage reduction. Only the best reduction applies, and it stops no energy and no spell. A +1 weapon is magic, +3 is also cold iron and silver, +4 adamantine, and +5 aligned. Evasion turns a Reflex save for half into none. The incorporeal take half from magic and nothing from other weapons. They cannot be held, and a foe’s spell that deals no damage has half a chance, unless it is of force. A swarm takes half again from an area. Positive energy harms the undead, and negative energy heals them.',
    where: 'Defences on the sheet. The log names each one that changed an amount',
    ruling:
      'A creature’s type gives its immunities whether they are printed or not. Damage with no type meets no defence, and the log says so. A blow that is stopped wholly asks for no concentration and carries no poison.',
  },
  {
    id: 'spell-resistance',
    title: 'Spell resistance',
    text: 'A spell gets through on d20 + caster level against the target’s SR. It is rolled before any attack or save, and again at each later use of a spell such as call lightning. A globe of invulnerability keeps weaker spells off all who are inside it.',
    where: 'Asked as a spell lands. Ignores spell resistance in the spell editor',
    ruling: 'A caster’s own spells and an ally’s helpful ones are let through.',
  },
  {
    id: 'healing-over',
    title: 'Fast healing, regeneration and ferocity',
    text: 'Both heal as the creature’s turn starts. A creature that regenerates cannot die of wounds, until the damage named in its line stops that for one turn. Ferocity keeps a creature up and staggered below 0, at 1 hit point a round.',
    where: 'Defences on the sheet',
  },
  {
    id: 'surprise',
    title: 'Surprise and being flat-footed',
    text: 'Everyone is flat-footed until their first turn. In a surprise round only those who are aware act, and each makes one attack at most.',
    where: 'Surprise round, beside Start fight',
    ruling: 'Uncanny dodge keeps its Dexterity bonus.',
  },
  {
    id: 'afflictions',
    title: 'Ability damage, negative levels, bleed and poison',
    text: 'Every 2 points of ability damage or penalty cost 1 on all that rests on the score, and drain lowers the score itself. A negative level costs 1 on attacks, saves, checks and caster level, and 5 hit points. The save after a rest ends it, or makes it permanent. Bleed goes on each turn until magic heals it. A poison asks for its save at its frequency, until it is cured or runs out.',
    where: 'They come with the hit. Ability damage on the sheet sets any amount',
    ruling:
      'Only the worst bleed counts. A further dose of a poison adds 2 to the DC and half its rounds. A daily save is asked at each rest. An onset, or a frequency in minutes or hours, is left to you, and the log says so.',
  },
  {
    id: 'special-abilities',
    title: 'Breath, channelling, rage and the rest',
    text: 'A breath weapon, channelled energy, poison, paralysis, energy drain, frightful presence, constrict, rake, trample, powerful charge, stench, distraction, favored enemy, rage, inspire courage and smite run from the numbers in their line. So do the dice of a holy, bane or energy weapon, and barbs, slime or flames that hurt whoever strikes. Any other ability is a button with its text, its uses and its save. If it has dice and its text names a melee or ranged touch attack, that is rolled first.',
    where: 'U, or a button on the turn card. Abilities on the sheet',
    ruling:
      'A breath allows Reflex for half unless its line says otherwise, and a dragon’s comes back in 1d4 rounds.',
  },
  {
    id: 'items',
    title: 'Wands, potions and scrolls',
    text: 'Each casts its spell at its own caster level, with the least DC for that spell. No rest refills it. A cleric can give up a prepared spell for a cure, and a druid for a summons, of that level or lower.',
    where: 'U, for items in Gear on the sheet. C lists the converted spells',
    ruling:
      'With no caster level printed, it is the least for the spell. A wand with no count has 50 charges. An item’s spell lands at once, and is not offered to a counterspeller. A concentration check to read a scroll is left to you. A cleric who channels negative energy, or is evil, converts to inflict spells.',
  },
  {
    id: 'aftermath',
    title: 'After the fight',
    text: 'The XP of the fallen foes is shared among the living members who are present. Their gear is listed, and you are asked about anyone who is dying. A night’s rest heals 1 hit point a level and 1 point of each damaged ability. Nonlethal damage goes at 1 a level an hour.',
    where: 'End the fight. Party shows XP, and a row shows when a level is due',
    ruling:
      'A foe that fled or yielded brings its XP when you choose Count as overcome. The pace of advancement is a house rule.',
  },
];

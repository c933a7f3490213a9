import type { RuleNote } from '../../../kernel/rules/presentation';

export const REFERENCE: RuleNote[] = [
  {
    id: 'roll',
    title: 'The roll',
    text: 'd20 + attribute + difficulty. 17 or more is a success, 7 to 16 a snag, and 6 or less a failure. Difficulty is Basic +6, Simple +4, Normal 0, Impossible −10, or any number.',
    where: 'The cast form; the bands are on the Rules screen',
    ruling: 'A natural 20 on a success is logged as a crit, for the AL to judge.',
  },
  {
    id: 'base',
    title: 'The base game',
    text: 'Turn order is typed or a d20. Armor is subtracted from damage.',
    where: 'The Damage dialog has Magical and Ignores armor',
    ruling:
      'Neither rule was to hand. A round is 6 seconds. At 0 hit points a foe is defeated and a party member is dropped. In a duel, saves and concentration are a d20 and an attribute, and each duellist has 8 more armor, which takes nothing off the duel’s own blast.',
  },
  {
    id: 'attacks',
    title: 'Weapon attacks',
    text: 'An attack is the ordinary roll. A success deals the damage less armor. A snag deals it too, and asks the AL what it costs. A failure deals none.',
    where: 'T, or a button on the turn card. Melee and Ranged on the sheet',
    ruling:
      'The game’s combat chapter was not to hand, so all of this is a ruling. A house rule lets a failure deal half. Armor does not stop what comes again each turn, such as bleeding.',
  },
  {
    id: 'casting',
    title: 'Casting',
    text: 'A spell is a range and one or more effects, cast with Clever at Normal. A success casts it. A failure does not, and burns the caster for 1d4 that ignores armor.',
    where: 'C',
  },
  {
    id: 'snag',
    title: 'A snag',
    text: 'The spell still goes off, and the player picks the price: Arcane Amnesia, which bars it until they meditate, or a side effect.',
    where: 'Asked after the roll; Downtime: Meditate',
    ruling: 'Meditating takes an hour and brings back every forgotten spell.',
  },
  {
    id: 'side-effects',
    title: 'Side effects',
    text: 'A d6: the caster glows for an hour; the target heals 1d4; the caster takes 1d4 that ignores armor; the spell hits the creature closest to the caster instead; it also hits the closest one that is not yet affected; or two more rolls.',
    where: 'Asked in turn; the table is on the Rules screen',
    ruling:
      'Complex can chain, up to 40 rolls. Side effects apply before the spell’s own, except healing, which comes last. With several targets, Misdirection replaces the first. With no map the GM says who is closest, and is offered that creature’s allies first and the caster last.',
  },
  {
    id: 'extracting',
    title: 'Extracting effects',
    text: '5 XP takes an effect from a magical skill, to be used in any number of spells.',
    where: 'Downtime: Extract an effect',
    ruling:
      'Damage, healing and wards need dice before the XP is spent. Any other effect is logged, for the AL to apply.',
  },
  {
    id: 'crafting',
    title: 'Crafting',
    text: 'One attempt a week, with Clever, at a difficulty of minus the range’s cost and the effects’ tiers. Touch, Thrown, Sight and Remote cost 1 to 4. A success writes the spell in the grimoire.',
    where: 'Downtime: Craft a spell',
    ruling:
      'A failure gives no spell and spends the week. The attempt does not move the clock; it bars another for seven days.',
  },
  {
    id: 'flaws',
    title: 'Quirky, reduced and wild',
    text: 'A crafting snag leaves one flaw. Quirky adds a rolled side effect for good. Reduced shortens the range by a step, and cannot be taken at Touch. Wild adds a fresh side effect to every casting.',
    where: 'Asked after the roll; Flaws in the spell editor',
    ruling:
      'As a quirk, the Burn hits the target and Misdirection waits for the caster’s next spell. A wild spell has its side effect even on a failure. A spell that has Complex as a quirk rolls two side effects each time it goes off.',
  },
  {
    id: 'passive',
    title: 'Passive effects and wards',
    text: 'An effect that is not tied to a success is passive, and lasts an hour. A ward rolls its dice off each magical hit.',
    where: 'The sheet; asked when a warded creature is hit',
    ruling:
      'A passive effect’s damage or healing is rolled once, as it lands, and any more is for the AL to apply. Two castings of one ward do not add up. The text’s example forgets its own −5, but its 7 is still a snag.',
  },
];

import type { RuleNote } from '../../../kernel/rules/presentation';

export const REFERENCE: RuleNote[] = [
  {
    id: 'base',
    title: 'The base game',
    text: 'Magic, Fatigue, Stun and wound Edge are plain counters. Initiative is d20 + bonus, and a round is 3 seconds.',
    where: 'The sheet; Edit numbers',
    ruling:
      'Only the magic chapter was to hand. At 0 hit points a foe is defeated and a party member is dropped. The Intelligence bonus is half of the score above 10. In a duel, Discipline is concentration and Luck is Reflex.',
  },
  {
    id: 'edge',
    title: 'Edge',
    text: 'Plus and minus Edge cancel. Each point left adds a d20, and the highest or lowest is kept. Meeting the DL succeeds. At minus Edge, two 1s fail any check.',
    where: 'Named under each roll',
    ruling:
      'Each point of wound Edge, and each of grappled, bad footing and wounded, is −1. Edge from an effect, plus or minus, is for every check: attacks, casting, Discipline, a Luck save and study. The Luck roll against an errant spell takes none.',
  },
  {
    id: 'attacks',
    title: 'Weapon attacks',
    text: 'A weapon attack is a d20 with Edge, plus its bonus, against the Defense Bonus. A kept 20 doubles the damage. Armour is subtracted. Any hit, even for 0, disrupts a caster who is preparing.',
    where: 'T, or a button on the turn card. Melee, Ranged and Armour on the sheet',
    ruling:
      'The game’s combat chapter was not to hand, so all of this is a ruling, modelled on a directed spell. You can enter a dodge or parry total in place of the defence. Subtracting armour is a house rule. Attacking drops a spell in preparation.',
  },
  {
    id: 'who',
    title: 'Who may cast',
    text: 'A caster needs spellcraft ranks, the spell or its list, and 1 Magic. A Magic-user’s caster level and Intelligence bonus must reach the spell’s level. Fighters and Rogues cast only Low Magic, which is level 1 and needs Intelligence 12.',
    where: 'C shows the reason beside a spell that is barred',
  },
  {
    id: 'components',
    title: 'Focus and voice',
    text: 'Without a hand-held focus or without a voice, casting is at −1 Edge and +5 DL. Without both, there is no casting.',
    where: 'The cast form; the disarmed and silenced conditions',
    ruling:
      'The +5 is on every DL that the roll meets. Components count when the spell goes off; a caster who has lost both by then holds the spell.',
  },
  {
    id: 'cost',
    title: 'Cost',
    text: 'Any spell costs 1 Magic. From level 5 it also gives 1 Fatigue.',
    where: 'The caster’s row',
    ruling: 'Both are paid when the spell goes off or misses, or when a mishap loses the Magic.',
  },
  {
    id: 'preparation',
    title: 'Preparation',
    text: 'A spell takes half its level in actions, rounded up, and the last is the cast. Moving in between keeps the progress. Any other action drops the spell, at no cost.',
    where: 'Pips on the row; the spell clock; Move instead, Pause and Drop on the turn card',
    ruling:
      'A turn has one casting action, which is taken as it starts, and given back if the spell is dropped in that turn. An instant spell needs no preparation and works out of turn. If every target has gone, or the map puts one out of reach, the caster picks again.',
  },
  {
    id: 'disruption',
    title: 'Disruption',
    text: 'A caster who is struck or distracted while preparing makes a Discipline check at DL 15 + level on their next turn, with their Edge penalties. A failure rolls a mishap. A stun loses the spell at once and rolls a mishap.',
    where: 'Asked at the start of the turn; Distract on the sheet',
    ruling:
      'A hit for 0 counts, as does any spell that lands on someone unwilling, and many hits owe one check. After a stun, the rows that would save the spell do nothing and keep the Magic. Being dropped loses the spell with no roll.',
  },
  {
    id: 'mishaps',
    title: 'Mishaps',
    text: 'A d20 gives a mental block, 2 Stun, 1 damage, a bang or a flash, all of which lose the Magic; or a loss that keeps it; or one more action and −1 Edge; or an errant spell.',
    where: 'Asked after a failure; the table is on the Rules screen',
    ruling:
      'A mental block is −1 Edge on that spell until a rest, and does not stack. The extra action can be disrupted.',
  },
  {
    id: 'errant',
    title: 'Errant spells',
    text: 'A directed spell rolls a direction and attacks the first creature that way, or goes off at its greatest range. For any other, everyone in range and the caster roll Luck, and the lowest is the target.',
    where: 'Asked after that mishap, with the grid drawn',
    ruling:
      'It goes off at once and is paid for. The top of the grid is beyond the target. It can miss but not go wrong again. Tied Luck is rolled again, and the spell then lands with no attack. One that works on another spell takes the spell it was meant for if its new target bears that, and otherwise their newest.',
  },
  {
    id: 'casting-roll',
    title: 'The casting roll',
    text: 'One spell attack meets two numbers. Under 5 + level is a mishap. Under the target’s defence is a miss, which costs the Magic. A kept 20 always works.',
    where: 'Asked on the last action',
    ruling:
      'Against several targets, the roll meets the best defence among them. An area that was aimed on the map catches whoever is on its squares at the last action.',
  },
  {
    id: 'deliveries',
    title: 'Deliveries',
    text: 'A spell on oneself or a willing target needs no roll, unless at minus Edge. An unwilling touch is a melee attack with no punch damage. A directed spell meets the Defense Bonus, and can be dodged but not parried. An indirect one meets Intelligence and usually needs sight.',
    where: 'The spell editor; Dodged on the question',
    ruling:
      'The GM says whether a dodge works. The blinded condition bars spells that need sight, and a caster who is blind at the last action holds the spell.',
  },
  {
    id: 'natural-20',
    title: 'Natural 20s',
    text: 'A directed 20 doubles the damage and rolls a hit location. An indirect 20 scales one element for free, or makes a lasting spell 5 harder to dispel.',
    where: 'Asked after the roll',
    ruling:
      'The Defense Bonus entered for the location comes off the doubled damage. What is scaled is logged, and the GM applies it.',
  },
  {
    id: 'dispelling',
    title: 'Dispelling',
    text: 'A spell that works on another makes its casting roll first. Then a d20 for each level of difference joins the kept die; the highest counts if it is the higher spell, else the lowest. The DL is 15 + the other spell’s level.',
    where: 'Cast a spell that dispels or alters, and pick the effect',
    ruling: 'Failing the second stage is no mishap. A house rule lets a dispel start a duel.',
  },
  {
    id: 'rest',
    title: 'Rest',
    text: 'A full rest refills Magic and clears Fatigue, Stun and mental blocks.',
    where: 'Downtime',
  },
  {
    id: 'learning',
    title: 'Learning spells',
    text: 'Each spellcraft rank holds as many Low Magic spells as the Intelligence bonus or, for a Magic-user, one list. Learning takes a text or teacher, an hour a level and DL 10 + level, at +1 Edge with an instructor. A failure bars that spell until the next day.',
    where: 'Downtime: Learn',
    ruling:
      'The check is d20 + spellcraft ranks + Intelligence bonus. Learning a High Magic spell gives its whole list; one with no list fills a rank alone.',
  },
  {
    id: 'spell-book',
    title: 'Spell books',
    text: 'A spell book holds spells that are not learned yet. Known spells need no book.',
    where: 'Downtime: Write in the spell book',
    ruling:
      'A spell is copied from the library by its name, and can be written only once. One that is given a list is High Magic, even at level 1.',
  },
];

import type { RuleNote } from '../../../kernel/rules/presentation';

export const REFERENCE: RuleNote[] = [
  {
    id: 'base',
    title: 'The base game',
    text: 'Rounds are 10 seconds, and initiative is 2d10 + Quickness. A spell costs its level in power points, and 8 hours of sleep restore them all.',
    where: 'The row; Downtime',
    ruling:
      'At 0 hits a foe is defeated and a party member is dropped. In a duel, concentration is d20 + level, and a save is d20 + a fifth of Quickness.',
  },
  {
    id: 'open-ended',
    title: 'Open-ended rolls',
    text: 'A d100 of 96 or more rolls again and adds. A first 5 or less rolls again and subtracts. Either chain goes on only on 96 or more.',
    where: 'A new box appears for each further die',
  },
  {
    id: 'preparation',
    title: 'Preparation and haste',
    text: 'A spell takes 1 round if the caster is 6 levels above it, 2 if 3 to 5 above, and otherwise 3. An instantaneous spell needs no preparation. Haste doubles the pace.',
    where: 'Pips on the row; When in the cast form; Cast now and Hold on the turn card',
    ruling:
      'A hasted round holds two rounds’ work, of which the cast can be one. A held spell gains nothing while it waits, but the round in which it is cast counts, once. If every target has died or left, or a wall of the map hides one from an elemental attack, the caster picks again, and range and cover are asked afresh; for anything else in the way, hold the spell and use Cast now.',
  },
  {
    id: 'one-spell',
    title: 'One spell a round',
    text: 'Even a hasted caster casts once a round. An intelligent item casts its own on top. An instantaneous spell can follow another, and then nothing is cast in the next round.',
    where: 'C shows the reason; the row shows a borrowed round',
    ruling:
      'An item casts once a round, with its bearer’s skill but no preparation, risk or PP, and its fumble only loses the spell. Any other spell, even an instantaneous one, drops a preparation. A spell that is dropped at its casting roll does not use up the round, unless it has been to the failure table.',
  },
  {
    id: 'stun',
    title: 'Stun',
    text: 'Rounds of stun add up and drop by one a round. A stunned caster cannot cast, and loses a preparation.',
    where: 'The stunned condition',
    ruling:
      'A round of stun covers one of the bearer’s own turns, also one that surprise or waiting lets pass. Rounds add up whatever gave them: a table, a spell or the GM. A stun that lasts minutes or longer runs by the clock, beside them.',
  },
  {
    id: 'attack',
    title: 'The casting roll',
    text: 'Base spells add the base skill, range (+30 touching, +10 to 10 ft, 0 to 50, −10 to 100, −20 to 300, then −30), cover to −20, and +10 for a static target. Elemental attacks add the directed skill, their own range, cover to −60, +30 for a static target, less the target’s Quickness, plus Agility with the weapon hand. An unmodified 1 or 2 fumbles.',
    where: 'The cast form adds it up',
    ruling:
      'The text’s −1 for 51 to 100 ft is read as −10. A fumble rolls on the failure table with nothing added. Injury counts toward the risk only. One roll serves all targets, and each takes off their own Quickness. An area that was aimed on the map catches whoever is on its squares in the casting round.',
  },
  {
    id: 'attacks',
    title: 'Weapon attacks',
    text: 'An attack is an open-ended d100 + OB − DB. Any part of the OB that injuries leave can be moved to parry, and adds to the DB until the next turn. An unmodified 1 or 2 fumbles. You then enter a miss, or the hits, stun, bleeding and penalty from your book.',
    where: 'T, or a button on the turn card. Melee and Ranged on the sheet',
    ruling:
      'The game’s combat chapter was not to hand, so all of this is a ruling. The injury penalty comes off the OB. Dice in an attack’s line come on top of the table’s hits. Attacking, or using an ability, drops a spell in preparation. The range of a fumble is a house rule.',
  },
  {
    id: 'tables',
    title: 'Attack and critical tables',
    text: 'These belong to the publisher. Spellclock names the attack’s total or the critical, and takes the hits, stun, bleeding and penalty that the book gives. If you own an attack table, import it from a spreadsheet: a row for each range of totals, a column for each of the 20 armour types, and cells such as 12C or 12 CS. A weapon or bolt of that name then looks up its hits and critical by itself.',
    where:
      'Asked when one is due; Import an attack table on the Rules screen; Armour type on the sheet',
    ruling:
      'The GM says whether an elemental attack hits each target. Its own dice, condition and modifiers come on top of the table’s result, and only with a hit.',
  },
  {
    id: 'risk',
    title: 'Extraordinary spell failure',
    text: 'The risk is the sum of the injury penalty, 25 for each round early, 15 + 5 a level for a spell above the caster’s, and the realm’s figures for armour, metal, hands, vocals and holy symbol. If there is any, a roll has to exceed it.',
    where: 'The cast form adds it up; the table is on the Rules screen',
    ruling:
      'Failing rolls on the failure table with three times the risk added. Injury is ignored for instantaneous spells and self-healing. Elemental attacks use their own column where it has a figure.',
  },
  {
    id: 'failure',
    title: 'The failure table',
    text: 'Up to 25 the spell goes off on a fresh roll: with a backlash from 1, and a round late from 11. To 50 it is lost but the PP are kept. Above that the PP go too, with criticals from A at 76 to E at 301: depression for Mentalism, physical alteration for Essence, disruption for Arcane, shock for Channeling, and the element’s own for an elemental attack.',
    where: 'Asked after a failure; five tables on the Rules screen',
    ruling:
      'A hybrid uses the spell’s realm. A late spell leaves the caster at −90 that round for all but the spell. Checks that were still to come are skipped.',
  },
  {
    id: 'lasting',
    title: 'Lasting consequences',
    text: 'From 126, Mentalism leaves a phobia, Essence withers the land, an elemental attack ages the caster, and Channeling is barred until prayer or penitence. A phobia gives its penalty for some hours whenever the spell is considered, and 2 to 5 months of therapy cure it.',
    where: 'Effects on the sheet; Downtime: Do penance and Have therapy',
    ruling:
      'Beginning the spell triggers a phobia, and so can the GM. Therapy takes d4 + 1 months of 30 days.',
  },
  {
    id: 'parry',
    title: 'Parrying a spell',
    text: 'A target who has not acted can spend their round on d100 + channeling − the caster’s level, at −20 for another realm. 201 redirects the spell, 151 gains its PP, and 101 turns it away. Less fails, and 0 or less adds a C stun critical.',
    where: 'Asked before an attack spell lands',
    ruling:
      'It is offered to those with a channeling skill on the sheet. A hybrid matches either parent realm. The caster always pays. Someone who is waiting or has readied an action has not acted; a parry takes the place of the readied action. Whoever parries can do nothing more until the round ends.',
  },
  {
    id: 'resistance',
    title: 'Resistance rolls',
    text: 'The target needs 50, plus the weight of the attacker’s level, less that of their own. A level weighs 5 up to the fifth, 3 to the tenth, 2 to the fifteenth, and then 1.',
    where: 'Asked when a base attack lands',
    ruling: 'The GM types the modifier that the base attack table gives.',
  },
  {
    id: 'mastery',
    title: 'Spell mastery',
    text: 'Each mastery is its own skill. 101 modifies the spell and 26 casts it as usual. Less is a fumble, with 50 more on the failure table at 0 or less. Duration adds one to five levels, at 101, 111, 131, 161 and 201.',
    where: 'Magical skills on the sheet; the cast form; Use a mastery',
    ruling:
      'The GM can name more skills. Duration lengthens a spell that lasts by the level; other changes are logged for the GM to apply.',
  },
  {
    id: 'mastery-skills',
    title: 'What each mastery does',
    text: 'Dimensions recuts a wall as it is cast, into another box of no more volume. Shape wall and Move wall slowly bend or shift a standing wall of fire, cold, air or water. Summons narrows down what answers a summoning. Acrobatics allows hard maneuvers in flight. Teleport picks which way the traveller faces on arrival. Rope turns an enchanted rope into a grapple attack at +0. Flourish adds a small ornament to a spell’s look. Portation lifts more than the usual 150% of the caster’s mass. Illusions is a family of skills, of which Illusion effects makes fire and blasts convincing.',
    where: 'Magical skills on the sheet; the log names the skill that was used',
  },
  {
    id: 'control',
    title: 'Control',
    text: 'A caster can control beings whose levels add up to a tenth of their will, plus their level, plus their ranks in Control.',
    where: 'Take control on the sheet',
  },
  {
    id: 'silent',
    title: 'Without words or gestures',
    text: 'd100 + skill − the spell’s level replaces the risks for hands and vocals. 101 casts it, and 76 loses it but not its PP. Less goes to the failure table with twice the level added, five times at 25 or less, and ten times at 0 or less.',
    where: 'The cast form',
    ruling: 'The skill is the Mental spell mastery.',
  },
  {
    id: 'media',
    title: 'What lies between',
    text: 'A spell passes most things, but not one that it could affect. A guessed position takes the GM’s penalty, a mirror −10 to −25, and a reflection fails. An elemental attack loses 1 a foot in liquid, feet times density in cloud, and up to 20 in fire if it is cold. Solids take the attack, force stops it, and air does nothing. An elemental wall needs a resistance roll, at +20 for the same element and −20 for an opposed one. Fire and lightning ignite what is inflammable.',
    where: 'The cast form',
    ruling:
      'Fire is opposed to cold, ice and water. A spell that is stopped is still paid for. A creature in the way is attacked with the same roll. Someone who stands where a reflection appears is a guessed target.',
  },
  {
    id: 'meditation',
    title: 'Meditation',
    text: 'Each hour is a roll. 26 is worth an hour of sleep, and 101, 151, 201 and 251 are worth two to five. 0, −50 and −100 or less give −20, −30 or −40 to all actions and −100 to meditation, for 1, 3 or 7 days.',
    where: 'Downtime',
    ruling:
      'An hour of sleep is an eighth of the maximum PP, with fractions carried. Of several penalties the worst stands. Meditation is then at −100 in all, since one cause counts once.',
  },
];

import type { RuleNote } from '../../../kernel/rules/presentation';

export const MAP_REFERENCE: RuleNote[] = [
  {
    id: 'reach',
    title: 'Reach and range',
    text: 'A melee attack or a touch goes as far as natural reach. A polearm doubles that, and cannot strike within it. A reach of 10 ft takes in the second diagonal. Each range increment past the first costs 2, or 1 with Far Shot. A thrown weapon goes five increments, and a projectile ten.',
    where: 'Reach and Feats on the sheet. “Even out of reach” in the attack form allows any attack',
    ruling:
      'With Reach blank it follows from size, and animals, magical beasts, vermin, dragons and oozes are taken as long. Polearms and increments are read from a weapon’s name, and the attack says so when an increment is not known. The map has no heights.',
  },
  {
    id: 'flanking',
    title: 'Flanking',
    text: 'A melee attack has +2 if a line from the attacker’s centre to that of an ally crosses opposite borders of the target’s space, corners included. The ally has to threaten the target. A large creature can use any of its squares. Flanking allows a sneak attack.',
    where: 'Flanking in the attack or spell form: From the map, Yes or No',
    ruling:
      'Nobody threatens who has no melee attack on the sheet, has only a whip or an untrained fist, cannot act, is pinned, is in a duel, or is casting a spell of a round or more.',
  },
  {
    id: 'cover',
    title: 'Cover',
    text: 'A shot has to clear every corner of its target from one corner of the attacker’s square, or the target has +4 AC. Creatures in the way count as walls do, and so it is for a melee attack from afar. Between neighbours, a wall across any line between their corners is cover. With no open line at all, there is no attack. A wall also gives +2 on a Reflex save against a burst, a cone or a line, but not a spread.',
    where: 'Cover in the attack or spell form',
    ruling:
      'A line that runs along a wall or touches its end is open. Windows and the fallen give no cover, and nor do the hidden against the party. Partial cover, at +2 AC and +1 Reflex, is yours to choose. Improved Precise Shot ignores cover. A burst has to be a spell’s, and aimed on the map, for its cover to be found.',
  },
  {
    id: 'into-melee',
    title: 'Shooting into melee',
    text: 'A shot or a ray costs 4 if its target threatens one of the attacker’s allies, or is threatened by one. It costs 2 if the target is two sizes larger than they are. It costs nothing at three sizes, with Precise Shot, or if a square of the target is 10 ft from every ally.',
    where: 'Into melee in the attack or spell form',
    ruling: 'The helpless are in no melee. Sizes are compared with the largest ally who is.',
  },
  {
    id: 'speed',
    title: 'Speed',
    text: 'A move goes up to a creature’s speed, a double move twice that, and a run four times. Difficult terrain costs double. One square of open ground, with no other movement in the turn, is a 5-ft step. Being entangled, exhausted, disabled or slowed halves speed, and a grapple stops it. Haste adds 30 ft, to double at most.',
    where: 'Speed on the sheet. Drag the token of whoever is up',
    ruling:
      'A move that is too far says so, and is allowed. So is a full attack after more than a step, though the single attack is then offered first. A creature that flies faster than it walks is taken to fly, and so ignores difficult terrain, as the incorporeal do. Whether a run is straight, and what heavy armor takes from it, are left to you.',
  },
  {
    id: 'opportunity',
    title: 'Attacks of opportunity',
    text: 'Leaving a threatened square provokes one melee attack from each foe, once in a turn. So do a ranged attack, a ray, standing up, a potion, an oil, a scroll, and casting a spell that is not swift or cast defensively. An unarmed blow or a manoeuvre provokes only its target, and not at all with its Improved feat. A hit on a caster tests concentration. A 5-ft step provokes nothing, and nor does the first square of a withdrawal. A creature has one such attack a round, and none while flat-footed or grappled, or against cover or what it cannot see. Combat Reflexes adds its Dexterity bonus, and works while flat-footed.',
    where: 'Asked on the map as it happens',
    ruling:
      'Only whoever is up provokes by moving, so a token that is dragged out of turn or lifted provokes nothing. A step that is followed by more movement provokes after all. The attack is the best that reaches, and comes back as its maker’s turn starts. A full ranged attack is asked about once. Standing up takes a move, which leaves one attack or one more move. The concentration of a scroll’s reader is left to you.',
  },
];

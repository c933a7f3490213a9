import type { RuleNote } from '../../kernel/rules/presentation';

/** The rules of the tracker and the duel, which hold in every game. */
export const COMMON_REFERENCE: RuleNote[] = [
  {
    id: 'initiative',
    title: 'Initiative',
    text: 'Counts are rolled or typed, and copies can share one roll. A tie goes to the higher modifier, then to a roll-off that is kept. An order made by hand lasts.',
    where: 'Start fight; click a count; drag a row or press Alt and an arrow',
    ruling:
      'Each acts once a round, however the order is corrected: someone who has not acted and is moved above the current count goes next. Someone who joins above it first acts next round. A second fight in one encounter asks for initiative again. The dead are not asked, and a dead member joins no new encounter.',
  },
  {
    id: 'waiting',
    title: 'Delay and ready',
    text: 'Someone who waits leaves the order and can come back on any later count. A readied action moves its owner just ahead of the trigger, and lapses on their next turn.',
    where: 'W and R; the turn card',
    ruling:
      'Coming back ends the turn under way. While someone waits, what their turn would start (bleeding, a preparation, a duel roll) still happens once a round on their old count. Readying takes the action that a spell would, so a turn has one or the other. Once the readied action is taken, its owner can cast one spell out of turn.',
  },
  {
    id: 'effects',
    title: 'Effects and conditions',
    text: 'An effect ends at the start or end of someone’s turn, at a time on the campaign clock, with a rest, or by hand. One casting is one effect, so ending it takes back all that it gave.',
    where: 'E; the sheet; the spell clock',
    ruling:
      'Rounds are tied to the turn in which the effect began, and stay on that count if its owner moves, dies or leaves. Foes in a paused encounter keep their round timers. A death outlasts the spell that dealt it, and ends only by hand.',
  },
  {
    id: 'damage',
    title: 'Damage and healing',
    text: 'One amount can go to many targets, each taking it in full, halved, doubled or not at all. Temporary points go first. Healing stops at the maximum.',
    where: 'D and H; Shift or Ctrl selects several',
    ruling:
      'Halves round down. Temporary points do not add up. Healing removes as much nonlethal damage, and does nothing for the dead; Edit numbers does. Changing the maximum keeps wounds as deep as they were, but drops nobody below 1; raising it again before any healing brings back the wounds that had no room.',
  },
  {
    id: 'routines',
    title: 'A routine of attacks',
    text: 'A whole routine is one gesture: one question for all attack dice, and one for all damage. Its attacks can be split among targets, and several creatures can attack at once. When a target drops, the attacks that are left can turn on another.',
    where: 'T; select several foes first to attack with all of them',
    ruling:
      'Anyone can attack out of turn, as an attack of opportunity. Someone who has readied an action takes it by attacking. Attacks that turn on another are rolled afresh.',
  },
  {
    id: 'abilities',
    title: 'Abilities and their uses',
    text: 'An ability can have uses a day, uses a fight, rounds a day, charges, or a recharge. A rest refills all but charges. Rounds are spent each turn until the ability is ended.',
    where: 'U; Abilities on the sheet; Edit numbers sets what is left',
    ruling:
      'Its dice, its save and a condition apply by themselves. The rest of its text is logged for you.',
  },
  {
    id: 'ongoing',
    title: 'What comes each turn',
    text: 'An effect can deal damage, heal, ask for a save that ends it, or remind you of something, at the start or end of its bearer’s turn. There are no turns outside a fight, so its end names whatever still hurts a party member.',
    where: 'E, and then a phrase such as bleed 3 or fast healing 5; Each turn in that form',
  },
  {
    id: 'saves',
    title: 'Saves',
    text: 'Each target rolls against the DC, and then the amount is rolled once. A success lessens the amount and keeps off any lasting effect.',
    where: 'Asked when a spell or blast lands; Save in the Damage dialog',
  },
  {
    id: 'time',
    title: 'The campaign clock',
    text: 'Rounds, rests and downtime move the clock, and end effects as it passes. A rest takes 8 hours and refills what the game says it does.',
    where: 'Downtime',
    ruling:
      'A rest heals hit points only where the game says so. The party shares one clock, so one member’s downtime passes for all. It ends the party’s unfinished spells, readied actions and duels in any paused fight.',
  },
  {
    id: 'map',
    title: 'The map',
    text: 'A square is 5 ft, and every second diagonal counts double. A large creature measures from its nearest square. Walls stop movement, lines and bursts. A line holds each square whose inside it crosses, and a burst each square whose far corner is in range of an intersection.',
    where: 'M',
    ruling:
      'Where every token that matters is on the map, it answers in the GM’s place; Overrule takes that back and asks. Nothing slips between two walls that meet at a corner. Creatures do not block each other, and the map’s edge is no wall. A token that would be inside a wall, or off a grid that has shrunk, moves to the nearest free square. A template leaves out the dead.',
  },
  {
    id: 'walls',
    title: 'Walls, doors and windows',
    text: 'A wall is a solid square, or a segment at any angle. It stops movement, sight, lines, bursts and a throw, and so does a closed door. A window stops only movement. A secret door is a wall to the players until you reveal it. Each step into difficult terrain costs double.',
    where: 'M, then Walls; click a door to open or close it',
    ruling:
      'Two segments that meet leave no gap. A square is on the side of a wall that its centre is on. Spells pass through a window. A door that is drawn on a wall takes the place of that stretch. Opening a door costs no action here.',
  },
  {
    id: 'templates',
    title: 'Cones, lines, bursts and spreads',
    text: 'A cone is a quarter circle from a corner of its caster’s square. A line runs from the caster to its full length or the first wall. A burst starts at an intersection, and walls shelter from it. A spread turns corners, and counts its radius along the way that it goes.',
    where: 'M, then Area; Aim on the map, in the form of a spell or an ability',
    ruling:
      'A cone turns in steps of 15°. A creature is caught if any of its squares is. A lasting area keeps the squares that it was aimed at, even if a door opens later.',
  },
  {
    id: 'fog',
    title: 'Fog',
    text: 'With fog on, the players see what the party’s tokens see. What they saw before stays, dimmed and without creatures. A foe whom nobody has seen is left out of their order and their log.',
    where: 'M, then Fog; the eye shows the map as the players get it',
    ruling:
      'Only walls and doors limit sight: light, darkness, blindness and clouds do not, so hide such squares by hand. The dead and the hidden see nothing for the party. What is passed on a move is remembered. Nothing counts as seen while you prepare an encounter that the players are not shown.',
  },
  {
    id: 'players',
    title: 'What players see',
    text: 'Names and order, the party’s hit points and pools, foes as healthy, hurt, bloodied or down, conditions, the duel, the map and a plain log. A foe goes by its alias if it has one, leaves the order when it dies, and is “casting something” until the spell is identified. Of someone hidden there is no sign, and the turn stays on the last visible one. They see the encounter that was played last, and nothing of one that is being prepared.',
    where:
      'P; F freezes their window and B blanks it; V hides and reveals; Shift+V shows a foe’s numbers; Tell the players the spell, on the sheet',
    ruling:
      'Bloodied is half hit points or less. An effect shows by name only if it is a visible party member’s spell; of any other, only its condition shows. What someone did while hidden stays untold, and so does all about someone who is removed while hidden. If someone hidden opens the fight, the first visible one is shown as up. Someone hidden steps aside for a wall that is painted over them.',
  },
  {
    id: 'loop',
    title: 'Feedback loop',
    text: 'When a caster undoes a spell that was aimed at them from within 50 ft, a d100 of 50 or less locks the two in a duel. Neither can act, and both have +4 armor and +4 shield bonuses until it ends.',
    where: 'Asked after a counterspell; Start a duel on any sheet',
    ruling:
      'Any game can use the duel. It just ends if a duellist leaves, or if one blow kills both.',
  },
  {
    id: 'line',
    title: 'The line of force',
    text: 'Anyone else on the line takes a d6 of force for each level of the countered spell. A Reflex save at DC 10 + that level avoids it. Entering the line later costs the same for each square.',
    where: 'Asked as the duel forms; Cross the line on the stage',
    ruling:
      'Each square has its own save. On a map the line runs centre to centre, and a token pays as it is dragged through; moving a duellist burns nobody.',
  },
  {
    id: 'contest',
    title: 'Pushing the orb',
    text: 'The orb starts in the middle of five zones. At the start of either duellist’s turn both roll d20 + caster level, and the higher pushes it one zone.',
    where: 'The duel stage',
    ruling:
      'A tie moves nothing. A duellist who cannot act loses without a roll. The orb detonates when pushed out of the last zone, which takes three net pushes.',
  },
  {
    id: 'duel-hit',
    title: 'Damage in a duel',
    text: 'A duellist who takes damage concentrates at DC 10 + damage + spell level, or the orb moves one zone toward them.',
    where: 'Asked after each hit',
    ruling: 'That move can detonate the orb. Someone who cannot act fails without a roll.',
  },
  {
    id: 'detonation',
    title: 'Detonation',
    text: 'The loser takes a d6 of force for each caster level of the two, with no save, and is thrown 5 ft for each. A solid object adds a d6 for every full 10 ft that it prevents, and at least one.',
    where: 'Asked when the orb arrives',
    ruling:
      'On a map the loser flies straight away from the winner, to the first wall. If you overrule that wall, they fly past it. The wall’s damage is bludgeoning, which damage reduction lessens.',
  },
  {
    id: 'burst',
    title: 'Death burst',
    text: 'If a duellist dies while the loop holds, everyone within 15 ft of them takes a d6 of force for each caster level of the survivor. Reflex at DC 10 + spell level halves it.',
    where: 'Asked on the death',
    ruling:
      'The survivor can be caught too. Death by the detonation causes no burst. On a map it starts from the corner nearest the survivor, and the GM is asked only if another corner would catch others.',
  },
];

import type { RuleNote } from '../../../kernel/rules/presentation';

export const REFERENCE: RuleNote[] = [
  {
    id: 'dying',
    title: 'Dying',
    text: 'A creature is disabled at 0 hit points, dying below, and dead at minus its Constitution. Each turn the dying make a DC 10 Constitution check, less their negative total, or lose 1. Undead and constructs are destroyed at 0.',
    where: 'Asked at the start of the turn; Stabilise on the sheet',
    ruling: 'Any healing stabilises, and a new wound undoes it.',
  },
  {
    id: 'conditions',
    title: 'Conditions and bonuses',
    text: 'The 34 core conditions change the numbers that they bear on: attacks, damage, AC, CMD, saves, initiative and ability scores. Shaken twice is frightened, and then panicked. Fatigued twice is exhausted. A deafened caster loses one spoken spell in five. Bonuses of one type do not stack, but dodge, circumstance and untyped ones do.',
    where: 'E; hover over a figure on the sheet for its sum',
    ruling:
      'Silenced, disarmed and away are added. Whoever is away, as after a banishment, keeps a place in the order and is out of all reach. Where a creature flees is left to you.',
  },
  {
    id: 'pools',
    title: 'Mana, Grace and Focus',
    text: 'Each class has a pool: its normal spells per day, with bonus spells, times their levels. A spell costs its level with metamagic, and level 0 is free. Spontaneous casters pay as they cast.',
    where: 'The row; Casting classes on the sheet',
    ruling:
      'The GM can type any pool. Spell-like abilities count uses. A creature with no class casts at will.',
  },
  {
    id: 'preparing',
    title: 'Preparing',
    text: 'Prepared casters pay as they prepare, in any mix of levels. School and domain slots stay outside the pool. A rest refills the pool and opens preparation.',
    where: 'Downtime: Prepare spells',
    ruling:
      'After a rest the form starts from the last list. It stays open until a prepared spell is cast. A spell that is put back or taken off the sheet refunds what was paid for it, even if its level has changed since. The row shows how many points stand in prepared spells. A monster can be set to cast without preparing.',
  },
  {
    id: 'unlocking',
    title: 'Unlocking spell levels',
    text: 'From spell level 2 on, a caster can cast one level higher than usual. Bonus slots, favoured-class spells and item creation follow the normal track.',
    where: 'Under Spells on the sheet',
    ruling: 'It stops at the top of the class’s list.',
  },
  {
    id: 'cantrips',
    title: 'Cantrips and orisons',
    text: 'Arcane and divine casters prepare or know as many more as their ability modifier. 1d3 damage becomes 1d6 and 1d6 becomes 1d8, and the modifier is added.',
    where: 'Prepare spells; each cantrip’s summary',
    ruling: 'Dice grow one step only, and not for a spell marked as expanded already.',
  },
  {
    id: 'casting-time',
    title: 'Casting time',
    text: 'A swift spell is on top of the turn’s other spell. A spell of whole rounds lands just before the caster’s turn, and can be disrupted or countered until then.',
    where: 'The row and the spell clock',
    ruling:
      'Can be hit first holds a standard spell until the GM lets it land or the turn ends. It is ticked by itself when an opponent has readied an action.',
  },
  {
    id: 'concentration',
    title: 'Concentration',
    text: 'The check is d20 + caster level + ability modifier, and a failure loses the spell and its cost. The DC is the spell’s level plus: 10 + damage; 10 + half of continuous damage; a harmless spell’s DC; 10 + a grappler’s CMB; 15 if entangled; 10, 15 or 20 for motion; 5 or 10 for weather. Casting defensively is 15 + twice the level.',
    where: 'Asked at once; Distractions in the cast form; Distract on the sheet',
    ruling:
      'A psychic’s thought component adds 10 unless they are centred. Metamagic counts toward the level. A caster who cannot act loses the spell.',
  },
  {
    id: 'landing',
    title: 'When a spell lands',
    text: 'Its touch attacks, saves, damage, healing and timed effect apply themselves. The DC is 10 + level + ability modifier, and a natural 1 or 20 settles a save. Close range is 25 ft + 5 per two caster levels, medium 100 + 10 per level, and long 400 + 40. Growth by level rounds down, but dice or a duration that come only with levels count at least once.',
    where: 'The spell editor; the cast form',
    ruling:
      'Spell resistance, immunities and defences apply by the spell’s type and descriptors. A threat by a spell that deals damage is confirmed, and a critical hit rolls that damage twice over, ability damage included. Doubling negative levels is left to you. Where a spell turns on something that no sheet holds, such as metal armor, you are asked. In a fight, a foe counts as threatened and saves against a charm at +5. The form says how many creatures a spell takes, and refuses more unless you tick “Let it take them all”. A casting that you allow in spite of another bar takes those that you ticked first. The first is also the primary target of a chain lightning.',
  },
  {
    id: 'metamagic',
    title: 'Metamagic',
    text: 'Empower adds half to dice and what they grow by (+2 levels), and Maximize takes their most (+3). Enlarge doubles a close, medium or long range (+1), Extend a duration (+1), and Widen an area (+3). Quicken makes a spell swift (+4). Silent and Still add 1. Heighten raises the level itself, and so the DC. A spell costs its level with its feats. For a spontaneous caster any feat but Quicken makes a standard action a full-round one, and a longer casting a round longer.',
    where: 'Metamagic, in the cast form and in Prepare spells',
    ruling:
      'The app does not check that the caster has the feat. It does not track gestures, so Still only changes the cost. With Empower and Maximize together, half of a rolled amount is added to the most.',
  },
  {
    id: 'counterspell',
    title: 'Counterspell',
    text: 'A caster readies against one opponent. When that one casts, Spellcraft at DC 15 + level identifies the spell, and a legal counter negates it. Both spells are spent.',
    where: 'R; asked before the spell lands',
    ruling:
      'Readying against a slow spell that is under way offers the counter at once. Spell-like abilities neither counter nor are countered.',
  },
  {
    id: 'counters',
    title: 'Legal counters',
    text: 'The same spell, a higher spell of the same school, or a designated counter such as haste for slow. Light and darkness counter each other at equal or lower level. Metamagic is ignored, and arcane, divine and psychic spells mix.',
    where: 'The question lists those that can be paid for and that reach',
    ruling:
      'The eleven designated pairs are known by name, and a spell can list more. Universal is no school. A personal spell reaches nobody.',
  },
  {
    id: 'dispel',
    title: 'Dispel magic',
    text: 'It counters with no identification, or after a failed one, on d20 + caster level against 11 + the other’s. Greater dispel magic adds 4. It never starts a loop. Against the caster’s own spell it needs no check. It cannot end a curse, or what an instant spell has left.',
    where: 'Offered with the counterspell; cast it to end an effect',
    ruling:
      'A spell of the book stays that spell when you rename it: its field Counts as says which it is. Type dispel magic there to make a dispel of your own. Greater dispel magic takes several spells from one target, one from each of several, or with no target the spell that you pick.',
  },
  {
    id: 'rituals',
    title: 'Rituals',
    text: 'A ritual spell takes 10 more minutes a level and no points, at its base level. It needs the feat for its class list, and has to be in a ritual book or a wizard’s spellbook. Arcane and divine casters get the feat free, and arcane ones can take a second.',
    where: 'Downtime; Books and rituals in the spell editor',
    ruling: 'The caster must have unlocked the spell’s level. Cast as names the class list.',
  },
  {
    id: 'copying',
    title: 'Copying spells',
    text: 'Copying costs the scroll, which is destroyed, and the writing. It takes an hour and a page a level; level 0 takes 30 minutes and a page. A book has 100 pages.',
    where: 'Downtime: Copy a spell',
    ruling:
      'Only level 1 is priced in the text. The rest is a tenth of Pathfinder’s prices, and a house rule.',
  },
];

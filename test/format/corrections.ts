/**
 * Recorded results that the rules no longer give, on purpose. In every case whose title begins with
 * `cases`, the text or global pattern `was` reads `now`. An empty `now` drops a whole line, and a
 * line break adds one:
 *
 *     {
 *       cases: 'format-1/edrilia-orb step 3: cancel',
 *       was: 'Mordant hit points: 60/60',
 *       now: 'Mordant hit points: 48/60',
 *       because: 'A detonation that is cancelled still does its damage.',
 *     },
 */
export const CORRECTIONS = [
  {
    cases: 'format-1/adventum-library.',
    was: /(quirk: (?:Second target|Complex|Reek)) 1d4/g,
    now: '$1',
    because: 'These quirks roll no dice.',
  },
  ...['grapple', 'sample'].map((name) => ({
    cases: `format-1/edrilia-${name}`,
    was: /(Log: [\w ]+: Summon monster II, \d rounds\.)/g,
    now: '$1\nLog: Left to you: what Summon monster II does.',
    because: 'A spell that applies nothing says so as it lands.',
  })),
  ...['dispel', 'grapple'].map((name) => ({
    cases: `format-1/edrilia-${name} step 1: Ilse takes ready`,
    was: /^Log: Ilse readies an action\.\n.*\nIlse chips: .*/g,
    now: 'Refused: This turn’s action is used.',
    because: 'Readying after a spell or another readied action takes a second action.',
  })),
  {
    cases: 'format-1/edrilia-sample step 12: the next move',
    was: 'Healing from Cure light wounds [Healing 1d8+4]',
    now: 'Touch attack with Cure light wounds [At Skeleton 1 1d20+0 (touch AC 12)]',
    because: 'A cure harms the undead.',
  },
  ...Object.entries({
    'Burning hands': 'fire',
    'Magic missile': 'force',
    'Shocking grasp': 'electricity',
    'Scorching ray': 'fire',
  }).map(([spell, type]) => ({
    cases: 'format-1/edrilia-library',
    was: new RegExp(`(?<=Mage ${spell}, .*)damage`, 'g'),
    now: `${type} damage`,
    because: 'A spell of the book deals its type of damage.',
  })),
  {
    cases: 'format-1/spell-law-redirect step 3: decide on absorb',
    was: 'drinks in Charm and its 2 PP.',
    now: 'drinks in Charm, but has no room for its PP.',
    because: 'Someone at full PP gains none by absorbing a spell.',
  },
  {
    cases: 'format-1/spell-law-sample step 21',
    was: 'attack on Barrow Guard 1 [Confirm]',
    now: 'attack on Barrow Guard 1 [Hit, Miss]',
    because: 'An elemental attack can miss.',
  },
  {
    cases: 'format-1/spell-law-sample',
    was: /1d100-1[234]0 \(the meditation table\)/g,
    now: '1d100-100 (the meditation table)',
    because: 'A troubled mind puts meditation at −100 in all.',
  },
  {
    cases: 'format-1/spell-law-sample',
    was: 'Log: Linnet, Barrow Guard 2 and The Barrow Queen: Rebuke, 2 rounds.',
    now: ['Linnet', 'Barrow Guard 2', 'The Barrow Queen']
      .map((name) => `Log: ${name}: Rebuke, 2 rounds.`)
      .join('\n'),
    because: 'Each target has a stun of their own, so that it can add to their others.',
  },
  {
    cases: 'format-1/spell-law-sample',
    was: 'Log: Linnet, Deacon Aum and Barrow Guard 2: Rebuke',
    now: 'Log: Linnet: Rebuke, 2 rounds.\nLog: Deacon Aum and Barrow Guard 2: Rebuke',
    because: 'Each target has a stun of their own, so that it can add to their others.',
  },
  {
    cases: 'format-1/spell-law-sample',
    was: /Deacon Aum and Barrow Guard 2(: Rebuke, 2 rounds\.)\n(Log: Deacon Aum loses .*)/g,
    now: 'Deacon Aum$1\n$2\nLog: Barrow Guard 2$1',
    because: 'Each target has a stun of their own, so that it can add to their others.',
  },
  {
    cases: 'format-1/adventum-flaw step 3: the next move',
    was: 'Log: Witch writes',
    now: 'Log: Flaw: Reduced. Ward goes from Sight to Thrown.\nLog: Witch writes',
    because: 'The flaw Reduced is logged.',
  },
  {
    cases: 'format-1/adventum-flaw step 3: choose reduced',
    was: 'Log: Witch writes',
    now: 'Log: Flaw: Reduced. Ward goes from Sight to Thrown.\nLog: Witch writes',
    because: 'The flaw Reduced is logged.',
  },
  {
    cases: 'format-1/adventum-flaw step 3: choose wild',
    was: 'Log: Witch writes',
    now: 'Log: Flaw: Wild. Ward has a side effect on every casting.\nLog: Witch writes',
    because: 'The flaw Wild is logged.',
  },
  {
    cases: 'format-1/adventum-sample step 25: the next move',
    was: 'Question: Healing',
    now: [
      'Log: Clay Sentry 1, Shard Imp and Juniper: Light as Down, 60 minutes.',
      'Clay Sentry 1 chips: Light as Down · 60 minutes',
      'Clay Sentry 1 effects: Light as Down (60 minutes)',
      'Juniper chips: Light as Down · 60 minutes, Light as Down · 60 minutes',
      'Juniper effects: Light as Down (60 minutes), Light as Down (60 minutes)',
      'Shard Imp chips: Duelling Fitch, Light as Down · 60 minutes, Hidden from players',
      'Shard Imp effects: Mage armor (duel), Shield (duel), Light as Down (60 minutes)',
      'Question: Healing',
    ].join('\n'),
    because: 'Unintended Healing comes after the spell’s own effects.',
  },
  {
    cases: 'format-1/adventum-sample step 4: decide on unintended-healing',
    was: 'Question: Healing',
    now: [
      'Log: Dunstan: Glaze, 60 minutes.',
      'Dunstan chips: Glaze · 60 minutes',
      'Dunstan effects: Glaze (60 minutes)',
      'Question: Healing',
    ].join('\n'),
    because: 'Unintended Healing comes after the spell’s own effects.',
  },
  ...[3, 4].map((step) => ({
    cases: `format-1/adventum-sample step ${step}: play on`,
    was: 'Fitch',
    now: 'Clay Sentry 1',
    because: 'With no map, the closest creature is first taken to be an ally.',
  })),
  {
    cases: 'format-1/adventures-edge-errant-bolt step 8',
    was: /(Mage’s Lance) (misses|is dodged)/g,
    now: '$1 on Brute $2',
    because: 'A spell that fails to hit names its target.',
  },
  {
    cases: 'format-1/spell-law-sample',
    was: /Log: ([\w ]+): Casting a late spell, ending\./g,
    now: 'Log: $1: Casting a late spell, 1 round.\nLog: $1 is at −90 this round, for all but the spell.',
    because: 'A late spell says what it costs its caster.',
  },
  {
    cases: 'format-1/spell-law-sample step 9: play on',
    was: /(Log: Casting a late spell ends.*\n)([^]*?)(?=Log: Round 3)/g,
    now: '$2$1',
    because: 'The −90 of a late spell lasts for the round.',
  },
];

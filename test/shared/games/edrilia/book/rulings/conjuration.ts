export default {
  // The saves are those against the swarms' own distraction and poison.
  'Insect plague': { save: 'fortitude partial' },
  'Summon swarm': { save: 'fortitude partial' },
};

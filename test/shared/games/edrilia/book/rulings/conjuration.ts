export default {
  // The report is of the weakest victims, who get no save.
  Cloudkill: { save: null },
  // The saves are those against the swarms' own distraction and poison.
  'Insect plague': { save: 'fortitude partial' },
  'Summon swarm': { save: 'fortitude partial' },
};

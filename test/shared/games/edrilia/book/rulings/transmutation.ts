export default {
  // The save is the caster's own, against a DC that goes by the subject's Hit Dice.
  Awaken: { save: null },
  // Its line is "personal or close", and close range takes in the caster.
  Levitate: { rangeFeet: 55 },
  // The report is of a humanoid, whom these pass over. In play they have the book's save and duration.
  'Animal growth': { save: null, rounds: null },
  'Command plants': { save: null, rounds: null },
  'Control plants': { save: null, rounds: null },
  'Reduce animal': { rounds: null },
};

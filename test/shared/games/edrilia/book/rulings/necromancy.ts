export default {
  // The saves come a day later, one for each negative level.
  'Energy drain': { save: null },
  // The save is a corpse's, and the dead are asked for no rolls.
  'Soul bind': { save: null },
  'Speak with dead': { save: null },
};

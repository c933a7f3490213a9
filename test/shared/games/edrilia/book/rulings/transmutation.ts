export default {
  // The save is the caster's own, against a DC that goes by the subject's Hit Dice.
  Awaken: { save: null },
  // Its line is "personal or close", and close range takes in the caster.
  Levitate: { rangeFeet: 55 },
  // It functions like fly, but it is personal.
  'Overland flight': { spellResistance: false },
};

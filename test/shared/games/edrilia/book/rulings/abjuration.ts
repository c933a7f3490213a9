export default {
  // The save is each attacker's.
  Sanctuary: { save: null },
};

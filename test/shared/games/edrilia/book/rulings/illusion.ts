export default {
  // Only a creature that it is centred on gets either. The rest of those inside get neither.
  Silence: { save: null, spellResistance: false },
};

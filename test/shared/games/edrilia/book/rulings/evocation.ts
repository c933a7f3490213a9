export default {
  // The heading gives no save, but the text has one against the stun.
  'Clenched fist': { save: 'fortitude negates' },
  // The five rounds are the longest delay, and the usual casting has none.
  'Delayed blast fireball': { rounds: null },
};

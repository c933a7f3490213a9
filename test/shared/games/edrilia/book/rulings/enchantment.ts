// A report is of a humanoid, whom these pass over, so it has no save or duration to compare.
const FOR_ANIMALS = { save: undefined, rounds: undefined };

export default {
  'Animal messenger': FOR_ANIMALS,
  'Animal trance': FOR_ANIMALS,
  'Calm animals': FOR_ANIMALS,
  'Charm animal': FOR_ANIMALS,
  'Dominate animal': FOR_ANIMALS,
  'Hold animal': FOR_ANIMALS,
};

// The celestial and fiendish templates of a summoned beast.

import { diceCount, formulaIn } from '../../../kernel/dice/notation';
import type { Entry } from '../../../kernel/model/entry';
import type { World } from '../../../kernel/rules/world';
import { profileOf } from './nature';
import { sheetForm } from './sheet';

const TEMPLATES = {
  celestial: { foe: 'evil', energies: ['acid', 'cold', 'electricity'] },
  fiendish: { foe: 'good', energies: ['cold', 'fire'] },
};
const TIERS = [
  { hitDice: 11, resistance: 15, reduction: 10, challenge: 1 },
  { hitDice: 5, resistance: 10, reduction: 5, challenge: 1 },
];
const LEAST = { resistance: 5, reduction: 0, challenge: 0 };
const RESISTANCE_OVER_CHALLENGE = 5;

/** Among a smite's parameters: unlike a paladin's, it does not pass damage reduction. */
export const DR_APPLIES = 'DR applies';

function lettersOf(alignment: readonly string[]): string {
  const letter = (...words: string[]): string =>
    words.find((word) => alignment.includes(word))?.[0]?.toUpperCase() ?? 'N';
  return (letter('lawful', 'chaotic') + letter('good', 'evil')).replace('NN', 'N');
}

/** For a summoner who is neither good nor evil, the party's are celestial and the foes' fiendish. */
export function templated(
  world: World,
  summonerId: string,
  creature: Entry,
): { creature: Entry; text: string } {
  const alignment = profileOf(world, summonerId).alignment ?? [];
  const isGood =
    alignment.includes('good') ||
    (!alignment.includes('evil') && world.sheet(summonerId).side === 'party');
  const name = isGood ? 'celestial' : 'fiendish';
  const { foe, energies } = TEMPLATES[name];
  const { values } = creature;
  const { cr, creatureType, defences, abilities } = sheetForm.read(values);
  const hitDice = diceCount(formulaIn(String(values.hitDice))?.dice ?? []);
  const { resistance, reduction, challenge } =
    TIERS.find((tier) => hitDice >= tier.hitDice) ?? LEAST;
  const gained = [
    ...(reduction > 0 ? [`DR ${reduction}/${foe}`] : []),
    `resist ${energies.map((energy) => `${energy} ${resistance}`).join(', ')}`,
    // A challenge rating below 1 is a fraction, and counts for nothing.
    `SR ${RESISTANCE_OVER_CHALLENGE + challenge + (Number(cr) || 0)}`,
  ];
  const own = {
    creatureType: creatureType.replace(/^(?:[LNC][GNE]|N)\b/, lettersOf(alignment)),
    defences: [defences, ...gained].filter(Boolean).join('; '),
    abilities: [abilities, `Smite ${foe} (1/day, ${DR_APPLIES})`].filter(Boolean).join('\n'),
  };
  return {
    creature: { ...creature, values: { ...values, ...own } },
    text: `The ${name} template gives ${gained.join('; ')}; and smite ${foe} once.`,
  };
}

import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { type Area, areasIn } from '../../../../features/areas/areas';
import { keyOf } from '../../../../features/map/grid';
import { type Consequence, logLine } from '../../../../kernel/model/consequence';
import { squareSchema } from '../../../../kernel/model/map';
import type { Visit } from '../../../../kernel/rules/action-parts';

const BEYOND_THE_SUN = 9;
const aimSchema = z.object({ squares: z.array(squareSchema).default([]) });

function isReached({ results, targets }: Visit, { area }: Area): boolean {
  const lit = new Set(aimSchema.parse(results).squares.map(keyOf));
  return (
    area.squares.some((square) => lit.has(keyOf(square))) ||
    targets.some(({ id }) => area.insideIds.includes(id))
  );
}

/** Ends the lesser spells of darkness that share a square or a creature with its area. */
export const dawning = defineActionCheck('edrilia.dawn', z.strictObject({}), {
  words: () => ({ label: 'Effect', text: `ends darkness below level ${BEYOND_THE_SUN}` }),
  ask: (_terms, visit) => ({
    consequences: areasIn(visit.world)
      .filter(({ marks, spell }) => marks?.isDarkness && (spell?.level ?? 0) < BEYOND_THE_SUN)
      .filter((darkness) => isReached(visit, darkness))
      .flatMap(({ id: effectId, name }): Consequence[] => [
        logLine(`${visit.origin.name} ends ${name}.`),
        { type: 'endEffect', effectId },
      ]),
  }),
  answer: () => ({}),
});

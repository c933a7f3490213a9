import { z } from 'zod';
import type { MachineEvent } from '../../../../kernel/rules/machine';
import { PURE_REALMS } from '../../sheet/sheet';

export const contextSchema = z.object({
  spell: z.object({
    casterId: z.string(),
    name: z.string(),
    level: z.int(),
    casterLevel: z.int(),
    realm: z.enum(PURE_REALMS),
  }),
  /** Those whom the spell is still flying at. */
  targetIds: z.array(z.string()),
  /** Those who have had their chance to parry. The last is the one being asked. */
  askedIds: z.array(z.string()),
});
export type ParryContext = z.infer<typeof contextSchema>;

export const signalSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('proceed') }),
]);

export interface Scene {
  context: ParryContext;
  event: MachineEvent<z.infer<typeof signalSchema>>;
}

export function parrierIn({ askedIds }: ParryContext): string {
  return askedIds.at(-1) ?? '';
}

import { z } from 'zod';
import { actionSchema } from '../../kernel/model/action';
import type { Finding, Survey } from '../language/findings';

// What a choice and a ruling have in common.

export const optionsSchema = z
  .array(
    z.strictObject({
      label: z.string().min(1).max(80),
      /** It takes for granted something rare that no sheet says, such as a foe of crystal. */
      presumes: z.boolean().optional(),
      action: actionSchema,
    }),
  )
  .min(2)
  .max(20);

/** The first option stands for what an ordinary target meets. */
export function optionFindings(
  { branches }: { branches: z.infer<typeof optionsSchema> },
  survey: Survey,
): Finding[] {
  return (survey.is === null ? branches : branches.slice(0, 1)).flatMap(({ action }) =>
    survey.of(action),
  );
}

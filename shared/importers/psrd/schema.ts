import { z } from 'zod';

// A field of the wrong type counts as absent, so that it does not cost the whole record.
const text = z
  .union([z.string(), z.number().transform(String)])
  .optional()
  .catch(undefined);
const listOf = <Item extends z.ZodType>(item: Item): z.ZodCatch<z.ZodArray<Item>> =>
  z.array(item).max(200).catch([]);

const name = z.string().trim().min(1).max(200);

/** A poison or a disease. */
const affliction = z.object({
  contracted: text,
  save: text,
  onset: text,
  frequency: text,
  effect: text,
  initial_effect: text,
  secondary_effect: text,
  cure: text,
});

const passage = z.object({
  name: text,
  body: text,
  ability_types: z.object({ ability_type: text }).optional().catch(undefined),
});

/** The many fields that are printed as they stand are left to the catch-all. */
const creature = z
  .object({
    type: z.literal('creature'),
    name,
    /** Each maps a heading, such as "spells known", to its lists in HTML. */
    spells: listOf(z.record(z.string(), text)),
    sections: listOf(
      passage.extend({ sections: listOf(passage.extend({ sections: listOf(affliction) })) }),
    ),
  })
  .catchall(z.unknown());

const spell = z.object({
  type: z.literal('spell'),
  name,
  school: text,
  levels: listOf(z.object({ class: z.string(), level: z.coerce.number().int().min(0).max(9) })),
  descriptor_text: text,
  casting_time: text,
  component_text: text,
  components: listOf(z.object({ type: text, text })),
  range: text,
  effects: listOf(z.object({ name: text, text })),
  duration: text,
  saving_throw: text,
  spell_resistance: text,
  description: text,
  body: text,
});

export const psrdRecord = z.discriminatedUnion('type', [creature, spell]);

/** Just enough to tell the format from others: a kind, a name, and the book that it is from. */
export const psrdSignature = z
  .object({ type: z.enum(['creature', 'spell']), name: z.string() })
  .and(
    z.union([z.object({ source: z.string() }), z.object({ url: z.string().startsWith('pfsrd:') })]),
  );

export type PsrdCreature = z.infer<typeof creature>;
export type Affliction = z.infer<typeof affliction>;
export type PsrdSpell = z.infer<typeof spell>;

export function textField(record: PsrdCreature, key: string): string {
  return text.parse(record[key]) ?? '';
}

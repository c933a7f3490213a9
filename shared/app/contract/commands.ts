import type { z } from 'zod';
import type { Share } from '../../kernel/model/action';
import { commandSchema } from '../decide';

// The schema brings the rules with it, so windows import only the types.
export { commandSchema } from '../decide';

/** A command as it is sent, with numbers and dice still as they were typed. */
export type Command = z.input<typeof commandSchema>;
/** What the GM can say of one target of the Damage dialog. */
export type ChosenShare = Share | 'save';
export type ValidCommand = z.output<typeof commandSchema>;
export type CommandOf<Type extends ValidCommand['type']> = Extract<ValidCommand, { type: Type }>;

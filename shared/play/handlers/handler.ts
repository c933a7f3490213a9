import type { CommandOf, ValidCommand } from '../../contract/commands';
import type { Draft } from '../../engine/draft';
import type { Consequence } from '../../model/consequence';

export type Handlers = {
  [Type in ValidCommand['type']]: (draft: Draft, command: CommandOf<Type>) => Consequence[];
};

import type { Ruleset } from '../../../kernel/rules/ruleset';

export type Join = Pick<Ruleset, 'steps' | 'offers' | 'react'> & {
  checks: Ruleset['actionChecks'];
  prompts: Ruleset['offers'];
};

import type { LibraryRuleset } from '../features/library/catalogue';
import type { Sample } from '../features/samples/sample';
import * as adventum from '../games/adventum';
import * as adventuresEdge from '../games/adventures-edge';
import * as edrilia from '../games/edrilia';
import * as spellLaw from '../games/spell-law';
import { refuse } from '../kernel/refusal';
import { newCampaign } from './decide';
import { Script } from './script';

interface Game {
  ruleset: LibraryRuleset;
  sample: Sample;
}

export const GAMES: readonly Game[] = [edrilia, adventuresEdge, spellLaw, adventum];

export function gameOf(rulesetId: string): Game {
  const game = GAMES.find(({ ruleset }) => ruleset.id === rulesetId);
  return game ?? refuse('missing', `This version has no rules called "${rulesetId}".`, 'rulesetId');
}

export function playSample({ ruleset, sample }: Game): Script {
  const script = new Script(ruleset, newCampaign(ruleset, sample.name, sample.guide));
  sample.play(script);
  return script;
}

import type { Ruleset } from '../engine/world';
import { newCampaign } from '../play/decide';
import { Script, type Sample } from '../play/script';
import { refuse } from '../refusal';
import * as adventum from './adventum';
import * as adventuresEdge from './adventures-edge';
import * as edrilia from './edrilia';
import * as spellLaw from './spell-law';

interface Game {
  ruleset: Ruleset;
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

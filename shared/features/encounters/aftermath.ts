import { LEFT_TO_YOU } from '../../actions/nodes/manual';
import { hurts } from '../../actions/reading/hurts';
import type { Draft } from '../../kernel/engine/draft';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import type { Trigger } from '../../kernel/model/effect';
import type { World } from '../../kernel/rules/world';
import { listed } from '../../kernel/text';
import { abilitiesAfterFight } from '../abilities/uses';
import { spoilsAmong } from '../roster/spoils';

function hurtsEachTurn({ on, action }: Trigger): boolean {
  const isEachTurn = on === 'turnStarted' || on === 'turnEnded';
  return isEachTurn && hurts(action);
}

/** There are no turns after a fight, so a bleeding or a poison would be forgotten. */
function untended(world: World, id: string): Consequence[] {
  if (world.sheet(id).side !== 'party' || world.health(id).state === 'dead') return [];
  const names = world
    .effectsOn(id)
    .filter(({ area, triggers }) => !area && triggers?.list.some(hurtsEachTurn))
    .map(({ name }) => name);
  const text = `${LEFT_TO_YOU}${world.name(id)} still has ${listed(names)}. Nothing that comes each turn is applied outside a fight.`;
  return names.length > 0 ? [logLine(text, 'danger')] : [];
}

/** For a fight that has just ended: what was kept up stops, and the game settles the rest. */
export function aftermath(draft: Draft): Consequence[] {
  const ids = draft.presentIds.filter((id) => draft.sheet(id).kind === 'creature');
  const spoils = [...draft.encounter.spoils, ...spoilsAmong(draft, ids)];
  const { lines = [], consequences = [] } = draft.ruleset.combat.afterFight?.(draft, spoils) ?? {};
  draft.patchEncounter({ spoils: [], surprisedIds: [], aftermath: lines });
  return [
    ...lines.map((line) => logLine(line)),
    ...ids.flatMap((id) => untended(draft, id)),
    ...ids.flatMap((id) => abilitiesAfterFight(draft, id)),
    ...consequences,
  ];
}

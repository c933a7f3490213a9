import type { Draft } from '../../kernel/engine/draft';
import { type Consequence, logLine } from '../../kernel/model/consequence';
import { abilitiesAfterFight } from '../abilities/uses';
import { spoilsAmong } from '../roster/spoils';

/** For a fight that has just ended: what was kept up stops, and the game settles the rest. */
export function aftermath(draft: Draft): Consequence[] {
  const ids = draft.presentIds.filter((id) => draft.sheet(id).kind === 'creature');
  const spoils = [...draft.encounter.spoils, ...spoilsAmong(draft, ids)];
  const { lines = [], consequences = [] } = draft.ruleset.combat.afterFight?.(draft, spoils) ?? {};
  draft.patchEncounter({ spoils: [], surprisedIds: [], aftermath: lines });
  return [
    ...lines.map((line) => logLine(line)),
    ...ids.flatMap((id) => abilitiesAfterFight(draft, id)),
    ...consequences,
  ];
}

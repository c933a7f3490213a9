import type { Draft } from '../../kernel/engine/draft';
import { type Consequence, impose } from '../../kernel/model/consequence';
import { required } from '../../kernel/required';
import { listed } from '../../kernel/text';
import { addEffect } from '../effects/effects';
import { bodyOf } from '../map/survey';
import { nearestRoom, putToken } from '../map/tokens';
import { dropUnusedPlaces, placeBeside, placeOf } from '../order/order';
import { createCombatant } from '../sheets/sheets';
import { spaceOf } from '../sheets/space';
import { advance } from '../turns/turns';
import { erase } from './leaving';
import { addToOrder, copyNames, sheetFrom } from './roster';

type Summons = Extract<Consequence, { type: 'summon' }>;

/** They come in right after their summoner, and so act in this round. */
function seat(draft: Draft, ids: readonly string[], summonerId: string): void {
  addToOrder(draft, draft.campaign.encounterId, [...ids], null);
  const beside = bodyOf(draft, summonerId);
  for (const id of ids.toReversed()) {
    placeBeside(draft, placeOf(draft, id), 'after', summonerId);
    if (!beside) continue;
    const spot = nearestRoom(draft, id, { ...beside, size: spaceOf(draft, id) });
    if (spot) putToken(draft, id, spot);
    else draft.log({ text: `The map has no room for ${draft.name(id)}.` });
  }
}

export function summonCreatures(
  draft: Draft,
  { creature, count, summonerId, plan, staysForGood }: Summons,
): Consequence[] {
  if (!draft.isPresent(summonerId)) return [];
  const { side } = draft.sheet(summonerId);
  const sheet = sheetFrom(draft, creature, { side, hidden: false });
  const ids = copyNames(draft, sheet.name, count).map((name) =>
    createCombatant(draft, { ...sheet, name }),
  );
  seat(draft, ids, summonerId);
  draft.announce(
    `${listed(ids.map((id) => draft.name(id)))} ${count > 1 ? 'appear' : 'appears'}.`,
    ids,
    'magic',
  );
  if (staysForGood) return [];
  const consequences = addEffect(draft, impose(plan, ids));
  for (const id of ids)
    draft.patch('sheet', id, { summonedBy: required(draft.effectsOn(id)[0]).id });
  return consequences;
}

/** Those whose spell has ended, or who have fallen, leave. It is done between questions, since one may be about them. */
export function dismissSummoned(draft: Draft): Consequence[] {
  const leaving: string[] = [];
  for (const [id, { summonedBy }] of draft.state.sheet) {
    if (!summonedBy || !draft.isPresent(id)) continue;
    const isHeld = draft.find('effect', summonedBy)?.bearerIds.includes(id);
    if (!isHeld || draft.health(id).state === 'dead' || draft.hitPoints(id).now <= 0)
      leaving.push(id);
  }
  if (leaving.length === 0) return [];
  const hadTurn = leaving.includes(draft.encounter.activeId ?? '');
  for (const id of leaving) {
    draft.announce(`${draft.name(id)} vanishes.`, [id], 'magic');
    erase(draft, id);
  }
  dropUnusedPlaces(draft);
  return hadTurn ? [advance.later(null)] : [];
}

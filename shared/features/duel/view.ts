import type { Duel } from '../../kernel/model/state';
import type { World } from '../../kernel/rules/world';
import { idAt, zoneOf, type End, type Ending, type Push, type Terms } from './orb';
import { prospectsOf, type Prospects } from './prospects';
import { casterLevelAt } from './rules';
import { contextOf } from './running';

export interface DuellistView {
  name: string;
  /** Null if it is not for this viewer. */
  casterLevel: number | null;
}

export interface StageView extends Record<End, DuellistView> {
  zones: number;
  zone: number;
  offset: number;
  pushesToWin: number;
  pushes: Push[];
  prospects: Prospects | null;
  ending: Ending | null;
  isFoeFirst: boolean;
}

/** Whether a foe holds the left end against one of the party. */
export function isFoeFirst(world: World, { leftId, rightId }: Terms): boolean {
  return (
    world.find('sheet', leftId)?.side === 'foes' && world.find('sheet', rightId)?.side === 'party'
  );
}

/** `isOpenBook` says whose numbers the viewer may see. The odds follow from both sides'. */
export function stageView(
  world: World,
  duel: Duel,
  isOpenBook: (id: string) => boolean,
  nameOf = (id: string): string => world.name(id),
): StageView {
  const context = contextOf(duel);
  const { zones, offset, pushesToWin, pushes, ending } = context;
  const duellist = (end: End): DuellistView => {
    const id = idAt(context, end);
    return {
      name: nameOf(id),
      casterLevel: isOpenBook(id) ? casterLevelAt(world, context, end) : null,
    };
  };
  return {
    zones,
    offset,
    pushesToWin,
    pushes,
    ending,
    isFoeFirst: isFoeFirst(world, context),
    left: duellist('left'),
    right: duellist('right'),
    zone: zoneOf(context),
    prospects: !ending && duel.duellistIds.every(isOpenBook) ? prospectsOf(world, context) : null,
  };
}

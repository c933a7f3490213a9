import type { QuickReader } from '../../kernel/engine/quick-reader';
import { DEAD } from '../../kernel/engine/reader';
import type { Draft } from '../../kernel/engine/draft';
import type { Values } from '../../kernel/forms/field';
import { isMember } from '../../kernel/model/combatant';
import { type Consequence, count, endOn, raiseFact } from '../../kernel/model/consequence';
import type { Effect } from '../../kernel/model/effect';
import { refuse } from '../../kernel/refusal';
import type { World } from '../../kernel/rules/world';
import { barriersOf, bodyOf, mapOf } from '../map/survey';
import { settle } from './answers';
import { wayToward } from './ground';
import { MOST_FIGHTERS } from './limits';
import { Mind } from './mind';
import { readVariant, type Setup, type Variant } from './setup';
import { isBeaten, livingOn, opposite, type Order, standingOn, type Table } from './table';

// Turns a copy of the campaign into the scene that every run starts from.

export interface Scene {
  world: QuickReader;
  setup: Setup;
  hasOpenedDoors: boolean;
}

function isWelcome({ ruleset }: World, { conditions, bonuses, wards, area }: Effect): boolean {
  const helps = (id: string): boolean =>
    ruleset.conditions.some((each) => each.id === id && each.helps);
  return (
    conditions.includes(DEAD) ||
    Boolean(wards ?? area) ||
    conditions.some(helps) ||
    bonuses.some(({ value }) => value > 0)
  );
}

/** No time passes, so that the foes and all that helps the party stay as they are. */
function refreshed(draft: Draft, id: string): Consequence[] {
  draft.patch('vitals', id, { hp: draft.sheet(id).maxHp, spared: 0, nonlethal: 0 });
  const burdens = draft.effectsOn(id).filter((effect) => !isWelcome(draft, effect) && !effect.tie);
  return [
    ...endOn(id, burdens),
    ...draft.ruleset
      .gauges(draft, id)
      .map(({ counter }) => count(id, counter, -draft.counter(id, counter))),
    raiseFact({ type: 'rested', id }),
  ];
}

function refuseUnfit(world: World): void {
  const { name, order } = world.encounter;
  for (const [side, nobody] of [
    ['party', 'party member'],
    ['foes', 'foe'],
  ] as const) {
    const isOn = ({ id }: { id: string }): boolean =>
      world.find('sheet', id)?.side === side && world.sheet(id).kind === 'creature';
    if (!order.some(isOn))
      refuse('unavailable', `${name} has no ${nobody} in it, so there is no fight to rehearse.`);
    if (isBeaten(world, side))
      refuse(
        'unavailable',
        `Every ${nobody} in ${name} is down already, so there is no fight to rehearse.`,
      );
  }
}

function refuseCrowd(fighters: number): void {
  if (fighters > MOST_FIGHTERS)
    refuse(
      'unavailable',
      `A rehearsal takes ${MOST_FIGHTERS} creatures at most, and this has ${fighters}.`,
    );
}

function isCutOff(world: World, id: string): boolean {
  const body = bodyOf(world, id);
  const foes = standingOn(world, opposite(world.sheet(id).side)).flatMap(
    (foe) => bodyOf(world, foe) ?? [],
  );
  return body !== null && foes.length > 0 && wayToward(world, body, foes) === null;
}

class Stagehand {
  constructor(private readonly table: Table) {}

  /** An open question is left for each run to answer with its own dice, unless it is in the way. */
  must(command: Order): void {
    let refusal = this.table.issue(command);
    if (refusal?.code === 'question-open') {
      this.settle();
      refusal = this.table.issue(command);
    }
    if (refusal) refuse(refusal.code, refusal.message);
  }

  rest(): void {
    const { table } = this;
    this.settle();
    const ids = livingOn(table.world, 'party').filter((id) => isMember(table.world.sheet(id)));
    table.arrange((draft) => ids.flatMap((id) => refreshed(draft, id)));
    this.settle();
    const { ruleset } = table.world;
    for (const id of ids) {
      const offers = ruleset
        .offers(table.world, id)
        .filter((offer) => ruleset.rehearsing.afterRest?.test(offer.id));
      for (const offer of offers) table.issue({ type: 'act', id, offerId: offer.id });
    }
  }

  recount(kinds: Variant['kinds']): void {
    const leaving = kinds.flatMap(({ ids, wanted }) => ids.slice(wanted));
    if (leaving.length > 0) this.must({ type: 'removeCombatants', ids: leaving });
    for (const { ids, wanted } of kinds) {
      if (wanted > ids.length)
        this.must({ type: 'addCombatants', from: ids[0], values: { count: wanted - ids.length } });
    }
  }

  /** Tells whether doors had to be opened for the sides to meet. */
  layOutMap(): boolean {
    const { table } = this;
    this.must({ type: 'setFog', isOn: false });
    this.must({ type: 'placeEveryone' });
    const shut = barriersOf(table.world).doors.filter(({ isOpen }) => !isOpen);
    if (shut.length === 0 || !table.world.living().some((id) => isCutOff(table.world, id)))
      return false;
    for (const { line } of shut) this.must({ type: 'setDoor', line, isOpen: true });
    return true;
  }

  private settle(): void {
    settle(this.table, new Mind(readVariant(this.table.world, {}).setup, new Map()));
  }
}

export function setScene(table: Table, encounterId: string, values: Values): Scene {
  const { setup, kinds, houseRules } = readVariant(table.world.asIfOpen(encounterId), values);
  const hand = new Stagehand(table);
  if (encounterId !== table.world.campaign.encounterId)
    hand.must({ type: 'openEncounter', id: encounterId });
  refuseCrowd(
    kinds.reduce((sum, { ids, wanted }) => sum + wanted - ids.length, table.world.living().length),
  );
  if (kinds.length > 0 && kinds.every(({ wanted }) => wanted === 0))
    refuse('unavailable', 'This variant leaves out every foe, so there is no fight to rehearse.');
  if (Object.keys(houseRules).length > 0) hand.must({ type: 'setHouseRules', values: houseRules });
  if (setup.rested) hand.rest();
  if (mapOf(table.world) && !setup.usesMap) hand.must({ type: 'removeMap' });
  hand.recount(kinds);
  refuseUnfit(table.world);
  const hasOpenedDoors = mapOf(table.world) !== undefined && hand.layOutMap();
  for (const side of ['party', 'foes']) hand.must({ type: 'setDice', side, mode: 'auto' });
  return { world: table.world, setup, hasOpenedDoors };
}

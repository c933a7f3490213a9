import { runAction } from '../../actions/running/interpreter';
import type { Draft, Onlooker } from '../../kernel/engine/draft';
import type { Consequence, Harm, Reply } from '../../kernel/model/consequence';
import type { Fact } from '../../kernel/model/fact';
import type { Answer } from '../../kernel/model/question';
import type { Gauge } from '../../kernel/model/status';
import { isPool } from '../../kernel/model/status';
import type { World } from '../../kernel/rules/world';
import type { Deed } from './deed';
import { isOutForGood } from './table';
import {
  type Ending,
  type Measure,
  measureKey,
  type Result,
  type Tally,
  endingKey,
  addTo,
} from './tally';

export function poolsOf(world: World, id: string): Gauge[] {
  const { rehearsing, gauges } = world.ruleset;
  return (rehearsing.pools?.(world, id) ?? gauges(world, id).filter(isPool)).filter(
    ({ max }) => max,
  );
}

/** What is left of them to lose. */
function vigourOf(world: World, id: string): number {
  const vitals = world.find('vitals', id);
  return vitals ? Math.max(0, world.hitPoints(id).now + vitals.temporary - vitals.nonlethal) : 0;
}

/** Watches one run, and keeps what the report needs of it. */
export class Score implements Onlooker {
  private readonly counts: Tally['counts'] = {};
  private readonly dropped = new Set<string>();
  /** Whose action is under way. */
  private sourceId: string | null = null;

  seeConsequence(
    draft: Draft,
    consequence: Consequence,
    carryOut: () => Consequence[],
  ): Consequence[] {
    if (consequence.type === 'harm') return this.seeHarm(draft, consequence, carryOut);
    if (consequence.type === 'step') this.seeStep(draft, { ...consequence, to: 'step' });
    if (consequence.type === 'fact') this.seeFact(draft, consequence.fact);
    if (consequence.type === 'count' && consequence.by > 0) this.seeCount(draft, consequence);
    return carryOut();
  }

  seeAnswer(draft: Draft, reply: Reply, answer: Answer): void {
    this.seeStep(draft, reply);
    if (reply.to !== 'casting') return;
    const setback = draft.ruleset.rehearsing.setback(reply, answer);
    if (setback) this.count(setback, reply.id);
    // A counter is picked in a question, and is no deed.
    const counter = draft.find('sheet', reply.id)?.spells.find(({ id }) => id === answer.outcome);
    if (counter) this.count('used', `${reply.id} ${counter.id}`);
  }

  readonly noteUse = (id: string, { offerId, kind }: Deed): void => {
    if (kind !== 'attack') this.count('used', `${id} ${offerId}`);
  };

  /** `ids` are those whom the report names. Whoever began the run down has not dropped in it. */
  tally(world: World, ids: readonly string[], run: number, result: Result, rounds: number): Tally {
    const ending: Ending = { result, rounds, dropped: 0, died: 0 };
    for (const id of ids) {
      const isMember = world.sheet(id).side === 'party';
      const [hasDropped, hasDied] = [this.dropped.has(id), world.health(id).state === 'dead'];
      this.count('dropped', id, Number(hasDropped));
      this.count('died', id, Number(hasDied));
      this.count('hitPoints', id, hasDied ? 0 : Math.max(0, world.hitPoints(id).now));
      if (!isMember) continue;
      ending.dropped += Number(hasDropped);
      ending.died += Number(hasDied);
      for (const { counter, value } of poolsOf(world, id))
        this.count('pool', `${id} ${counter}`, value);
    }
    return {
      runs: 1,
      counts: this.counts,
      endings: { [endingKey(ending)]: { count: 1, firstRun: run } },
      faults: {},
    };
  }

  private count(measure: Measure, whose: string, amount = 1): void {
    addTo(this.counts, measureKey(measure, whose), amount);
  }

  private seeCount(world: World, { id, counter }: { id: string; counter: string }): void {
    const caveat = world.ruleset.combat.counterCaveat?.(world, id, counter);
    if (caveat && !world.sheet(id).summonedBy) this.count('caveat', caveat);
  }

  private seeStep(world: World, reply: Reply): void {
    const frame = runAction.waitingIn(reply, world);
    if (frame) this.sourceId = frame.origin.sourceId;
  }

  private seeFact(world: World, { type, id }: Fact): void {
    if (type === 'turnStarted' || type === 'turnEnded') this.sourceId = null;
    if (type === 'dropped' || (type === 'conditionGained' && isOutForGood(world, id)))
      this.dropped.add(id);
    const isCutShort =
      (type === 'dropped' || (type === 'conditionGained' && world.incapacity(id))) &&
      world.ruleset.pendingSpell(world, id);
    if (type === 'spellCountered' || isCutShort) this.count('disrupted', id);
  }

  /** What a summoned creature deals is its summoner's. */
  private seeHarm(world: World, { hits }: Harm, carryOut: () => Consequence[]): Consequence[] {
    const source = world.find('sheet', this.sourceId ?? '');
    const dealerId = source?.summonedBy
      ? world.find('effect', source.summonedBy)?.sourceId
      : this.sourceId;
    if (!source || !dealerId) return carryOut();
    const ids = [...new Set(hits.map(({ id }) => id))].filter(
      (id) => world.find('sheet', id)?.side !== source.side,
    );
    const vigour = (): number => ids.reduce((sum, id) => sum + vigourOf(world, id), 0);
    const before = vigour();
    const following = carryOut();
    this.count('damage', dealerId, Math.max(0, before - vigour()));
    return following;
  }
}

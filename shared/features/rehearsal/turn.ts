import type { Values } from '../../kernel/forms/field';
import type { Square } from '../../kernel/model/map';
import { actionBlock } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { SQUARE_FEET } from '../map/grid';
import { settle } from './answers';
import type { Deed } from './deed';
import { squaresIn, stridesOf } from './ground';
import type { Mind } from './mind';
import { type Plan, Planner, rangeOf } from './plans';
import type { Table } from './table';

/** Whoever could deal so many times more in reach closes in, and does not shoot. */
const WORTH_CLOSING = 2;

/** The turn of whoever is up, without its ending. */
export class Turn {
  constructor(
    private readonly table: Table,
    private readonly mind: Mind,
    private readonly id: string,
    private readonly noteUse: (id: string, deed: Deed) => void,
  ) {}

  play(): void {
    const { id } = this;
    if (this.world.sheet(id).kind === 'hazard' || actionBlock(this.world, id)) return;
    this.radiate();
    const { world } = this;
    const { rehearsing } = world.ruleset;
    if (world.ruleset.pendingSpell(world, id)) {
      const offerId = rehearsing.resumption?.(world, id);
      if (offerId) this.act(offerId, {});
      return;
    }
    if (world.encounter.hasCast || rehearsing.hasActed(world, id)) return;
    const hasMoved = this.standUp();
    // Standing up can draw a blow that ends the turn.
    if (hasMoved && (this.world.encounter.activeId !== id || actionBlock(this.world, id))) return;
    this.choose(hasMoved);
  }

  private get world(): World {
    return this.table.world;
  }

  private choose(hasMoved: boolean): void {
    const { world, id, mind } = this;
    const { move, whole } = stridesOf(world, id);
    const planner = new Planner(world, mind, id, hasMoved ? 0 : move);
    const plans = planner.plans().filter(({ deed }) => !(hasMoved && deed.takesAllTurn));
    const worth = plans[0]?.worth ?? 0;
    if (this.counters(planner.foes, worth)) return;
    const closeIn = (): boolean =>
      this.move(planner.ground?.advance(planner.foes, hasMoved ? whole - move : whole) ?? []);
    if (planner.ground && planner.bestBlow() > WORTH_CLOSING * worth && closeIn()) return;
    this.useSwiftAbilities(plans[0]);
    for (const plan of plans) {
      if (plan.steps.length === 0) {
        if (this.carryOut(plan)) return;
      } else if (this.move(plan.steps)) {
        // The way there may have cost them the turn, or the target.
        const canAct = this.world.encounter.activeId === id && !actionBlock(this.world, id);
        if (canAct && !this.carryOut(plan) && !hasMoved) this.choose(true);
        return;
      }
    }
    closeIn();
  }

  private act(offerId: string, values: Values): boolean {
    if (this.table.issue({ type: 'act', id: this.id, offerId, values })) return false;
    settle(this.table, this.mind);
    return true;
  }

  private move(steps: readonly Square[]): boolean {
    if (steps.length === 0 || this.table.issue({ type: 'moveToken', id: this.id, steps }))
      return false;
    settle(this.table, this.mind);
    return true;
  }

  private carryOut({
    deed,
    targetIds,
    areAllies,
    template,
  }: Pick<Plan, 'deed' | 'targetIds' | 'areAllies' | 'template'>): boolean {
    const { id, mind } = this;
    const values = {
      ...deed.values(this.world, targetIds, areAllies),
      ...(template && { template: squaresIn(template) }),
    };
    mind.range = rangeOf(deed);
    mind.helping[areAllies ? 'add' : 'delete'](id);
    if (!this.act(deed.offerIdIn?.(this.world) ?? deed.offerId, values)) return false;
    this.noteUse(id, deed);
    for (const targetId of targetIds) {
      if (deed.kind !== 'attack') mind.noteTry(deed, targetId);
      if (!areAllies && !deed.radiates)
        mind.aimedAt.set(targetId, (mind.aimedAt.get(targetId) ?? 0) + 1);
    }
    return true;
  }

  private standUp(): boolean {
    const { world, id } = this;
    const { standingUp } = world.ruleset.rehearsing;
    if (!standingUp || !world.hasCondition(id, standingUp.from)) return false;
    return this.act(standingUp.offerId, {});
  }

  private radiate(): void {
    const { id, mind } = this;
    for (const deed of mind.repertoire(this.world, id).deeds) {
      const targetIds = deed.radiates ? new Planner(this.world, mind, id, 0).radiatedTo(deed) : [];
      if (targetIds.length > 0) this.carryOut({ deed, targetIds, areAllies: false });
    }
  }

  /** Each once in a fight, before an attack that it serves. */
  private useSwiftAbilities(plan: Plan | undefined): void {
    const { id, mind } = this;
    const [targetId] = plan?.deed.kind === 'attack' ? plan.targetIds : [];
    if (!targetId || mind.spending(this.world.sheet(id).side) === 'never') return;
    const repertoire = mind.repertoire(this.world, id);
    for (const deed of repertoire.deeds) {
      if (!deed.isSwift || mind.hasTried(deed, id) || !deed.isAvailable(this.world)) continue;
      if (repertoire.isWastedOn(deed, targetId)) continue;
      mind.noteTry(deed, id);
      this.carryOut({ deed, targetIds: [targetId], areAllies: false });
    }
  }

  /** Readies a counter if the spell that a foe would cast now is worth more than `worth`. */
  private counters(foes: readonly string[], worth: number): boolean {
    const { world, id, mind } = this;
    const { counter } = world.ruleset.rehearsing;
    const { side, spells } = world.sheet(id);
    if (!counter || spells.length === 0 || mind.spending(side) === 'never') return false;
    let best = { opponent: '', worth };
    for (const opponent of foes) {
      if (world.sheet(opponent).spells.length === 0) continue;
      const theirs = mind.repertoire(world, opponent);
      const ours = mind.repertoire(world, id);
      const isWorthALook = theirs.deeds.some(
        ({ spell, isFree }) => spell && !isFree && ours.couldCounter(spell),
      );
      if (!isWorthALook || actionBlock(world, opponent)) continue;
      const [plan] = new Planner(world, mind, opponent, SQUARE_FEET).plans();
      const spell = plan && !plan.areAllies && plan.worth > best.worth && plan.deed.spell;
      const saved = spell ? plan.worth * counter.chance(world, id, spell) : 0;
      if (saved > best.worth) best = { opponent, worth: saved };
    }
    return best.opponent !== '' && this.act(counter.offerId, { opponent: best.opponent });
  }
}

import { actionOptionOdds, waitingNode } from '../../actions/running/interpreter';
import { findCheck } from '../../actions/nodes/check';
import { attacksOf } from '../../features/sheets/fight-fields';
import { d } from '../../kernel/dice/notation';
import type { Modifier } from '../../kernel/dice/roll';
import type { Values } from '../../kernel/forms/field';
import type { Reply } from '../../kernel/model/consequence';
import { totalChance } from '../../kernel/odds/chances';
import { totalsOf } from '../../kernel/odds/readings';
import { HIT, MISS } from '../../kernel/rules/combat';
import { casterWaitingIn } from '../../kernel/rules/machine';
import { NOBODY } from '../../kernel/rules/offer';
import type { Rehearsing } from '../../kernel/rules/rehearsing';
import type { World } from '../../kernel/rules/world';
import { casterContext } from './casting/attempt';
import { circumstancesForm, roundsToCast } from './casting/circumstances';
import { attackModifiers } from './casting/modifiers';
import { PARRY } from './casting/parry/rules';
import { performanceOf } from './casting/performance';
import { elementalAttack, elementalTotal } from './combat/attacks';
import { takeTableResult } from './combat/injuries';
import { attackRules, tableNames, weaponResult } from './combat/weapons';
import { lookUp } from './sheet/attack-table';
import { attackTableNamed } from './sheet/settings';
import { areaOf, detailsOf, ppLeft, statsOf } from './sheet/sheet';

// The attack and critical tables are the publisher's. Where the GM has imported none, a straight line stands in.

const STAND_IN = { from: 70, upTo: 150, pointsToAHit: 3 };
const SEVERITIES = 'ABCDE';
const HITS_A_SEVERITY = 3;

function standInHits(total: number): number {
  const { from, upTo, pointsToAHit } = STAND_IN;
  return Math.max(0, Math.ceil((Math.min(total, upTo) - from) / pointsToAHit));
}

function meanHits(world: World, id: string, tables: string[], modifiers: Modifier[]): number {
  const [table, { armourType }] = [attackTableNamed(world, tables), statsOf(world, id)];
  const hitsAt = (total: number): number =>
    table && armourType ? lookUp(table, total, armourType).hits : standInHits(total);
  const roll = { rollerId: null, label: '', dice: d(100), modifiers };
  return totalsOf(roll).reduce((sum, { value, chance }) => sum + chance * hitsAt(value), 0);
}

/** Of the attack that waits to be looked up, if one does. */
function totalAwaited(world: World, reply: Reply): number | null {
  const waiting = waitingNode(world, reply);
  if (waiting?.node.check === elementalAttack.id) return elementalTotal(waiting.visit);
  if (waiting?.node.check !== weaponResult.id) return null;
  return findCheck(weaponResult, [waiting.node])?.terms.total ?? null;
}

/** A critical's name begins with its severity. */
function standInCritical(name: string): Values {
  const severity = Math.max(1, SEVERITIES.indexOf(/^([A-E]) /.exec(name)?.[1] ?? 'A') + 1);
  return { hits: HITS_A_SEVERITY * severity, stun: Number(severity >= 3) };
}

export const rehearsing: Rehearsing = {
  notes: [
    `An attack with no imported table deals 1 hit for every ${STAND_IN.pointsToAHit} points past ${STAND_IN.from}, up to a total of ${STAND_IN.upTo}, whatever the armour, and no critical.`,
    `A critical deals ${HITS_A_SEVERITY} hits for each step from A to E, and from C on a round of stun. A base attack adds nothing to the resistance roll.`,
    'Spells are prepared in full. A spell is parried when that works more often than not, and no OB is moved to parry.',
    'A party member at 0 hits is dropped. Whether they die is left to you.',
  ],
  warning(world) {
    const lacksTable = world
      .living()
      .flatMap((id) => attacksOf(world, id))
      .some((attack) => !attackTableNamed(world, tableNames(attack)));
    return lacksTable
      ? 'This is rough: a plain stand-in takes the place of the attack tables that you have not imported.'
      : 'A plain stand-in takes the place of the critical tables, so the real fight is deadlier.';
  },
  spell(world, id, spell) {
    const { kind, self, item, table } = detailsOf(spell);
    const launch = { casterId: id, spell, total: null, extraLevels: 0 };
    return {
      performance: (targetIds) => ({
        ...performanceOf(world, { ...launch, targetIds }, []),
        action: spell.action,
      }),
      feet: null,
      area: areaOf(spell) ?? null,
      isPersonal: self,
      isFree: item !== '',
      turns: roundsToCast(world, id, spell),
      isAffordable: (now) => item !== '' || spell.level <= ppLeft(now, id),
      tableDamage(targetId) {
        if (kind !== 'elemental') return 0;
        const said = circumstancesForm(world, id, spell, 1).read({ targets: [NOBODY] });
        const modifiers = attackModifiers(world, id, spell, { ...said, targets: [targetId] });
        return meanHits(world, targetId, [table, spell.name], modifiers);
      },
    };
  },
  leavesDeathToGm: true,
  rollsToCast: true,
  hasActed: (world, id) => casterContext(world, id).castRound === world.encounter.round,
  resumption: (world, id) => (casterContext(world, id).attempt?.held ? 'cast-now' : null),
  strikeDamage(world, strike) {
    const { modifiers = [] } = attackRules.nextRoll(world, strike, []) ?? {};
    return meanHits(world, strike.targetId, tableNames(strike.attack), modifiers);
  },
  answer(world, { question, reply }) {
    if (takeTableResult.waitingIn(reply)) return { values: standInCritical(question.title) };
    const total = totalAwaited(world, reply);
    if (total !== null) {
      const hits = standInHits(total);
      return { choice: hits > 0 ? HIT : MISS, values: { hits } };
    }
    const odds = actionOptionOdds(world, reply)?.[PARRY]?.odds;
    if (!odds) return null;
    return { choice: totalChance(odds.filter(({ fails }) => !fails)) > 0.5 ? PARRY : 'stand' };
  },
  setback: (reply) => (casterWaitingIn(reply, 'failing') ? 'mishap' : null),
};

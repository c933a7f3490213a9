import { z } from 'zod';
import { defineActionCheck } from '../../../actions/language/check-kind';
import { fixed } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { DEFENSE, UNTYPED } from '../../../actions/numbers/bonuses';
import { numberOf } from '../../../actions/numbers/number-of';
import {
  otherBonus,
  otherBonusInput,
  plainRiders,
  plainStanding,
  plainWound,
  riding,
  swingModifiers,
} from '../../../features/attacks/plain-attacks';
import { signalCaster } from '../../../features/casting/caster';
import { lift } from '../../../features/effects/marks';
import { type Modifier, sumOf } from '../../../kernel/dice/roll';
import { form, whole } from '../../../kernel/forms/form';
import type { Performance } from '../../../kernel/model/action';
import type { Attack, Strike, Swing } from '../../../kernel/model/attack';
import { type Consequence, forPlayers, impose, logLine } from '../../../kernel/model/consequence';
import { plainEffect } from '../../../kernel/model/effect';
import { type AttackRules, HIT, type Landing, MISS } from '../../../kernel/rules/combat';
import { choiceQuestion } from '../../../kernel/rules/questions';
import type { World } from '../../../kernel/rules/world';
import { capitalised } from '../../../kernel/text';
import { isHit, lookUp } from '../sheet/attack-table';
import { weaponRoll } from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { attackTableNamed, settingsOf } from '../sheet/settings';
import { statsOf } from '../sheet/sheet';
import { HIT_OR_MISS, typedHit, lookedUp, resultForm } from './injuries';

const PARRY = 'law.weaponParry';

const circumstances = form({
  parry: whole('OB moved to parry', 0, [0, 300], { hint: 'It adds to the DB until the next turn' }),
  other: otherBonusInput,
});

/** What is moved now, or else what was moved earlier and still is. */
function parryOf(world: World, { attackerId, circumstances: told }: Swing): number {
  const earlier = world.effectsOn(attackerId).find(({ origin }) => origin === PARRY);
  return circumstances.read(told).parry || (earlier?.bonuses[0]?.value ?? 0);
}

export function lowerParry(world: World, id: string): Consequence[] {
  return lift(world.effectsOn(id).filter(({ origin }) => origin === PARRY));
}

function offense(world: World, swing: Swing): Modifier[] {
  const parry = { label: 'moved to parry', value: 0 - parryOf(world, swing) };
  return swingModifiers(world, swing, NUMBERS.offense, [
    parry,
    ...otherBonus(circumstances.read(swing.circumstances).other),
  ]);
}

const NAMES_A_TABLE = /^table | table$/i;

/** "bite +40 (table claws)" names its table. Any other attack goes by its own name. */
export function tableNames({ name, extras }: Attack): string[] {
  const named = extras
    .filter((extra) => NAMES_A_TABLE.test(extra))
    .map((extra) => extra.replace(NAMES_A_TABLE, ''));
  return [...named, name, name.replace(/s$/, '')];
}

/** The least total that does anything to this target. Null if only the GM's book can say. */
function hitsFrom(world: World, { attack, targetId }: Strike): number | null {
  const { armourType } = statsOf(world, targetId);
  const table = attackTableNamed(world, tableNames(attack));
  if (!table || armourType === null) return null;
  return table.rows.find(({ from }) => isHit(lookUp(table, from, armourType)))?.from ?? null;
}

const resultTerms = z.strictObject({ total: z.number().nullable(), tables: z.array(z.string()) });

export const weaponResult = defineActionCheck('law.weaponResult', resultTerms, {
  ask({ total, tables }, { world, origin, targets }) {
    const id = targets[0]?.id ?? '';
    const read = lookedUp(world, {
      id,
      cause: origin.name,
      total,
      table: attackTableNamed(world, tables),
    });
    if (typeof read !== 'string') return read;
    const title = `${capitalised(origin.name)}: ${total === null ? 'an attack' : `attack of ${total}`} on ${world.name(id)}`;
    return {
      question: choiceQuestion(
        { title, rule: 'attacks', hint: read, cancelLabel: 'Spare them' },
        HIT_OR_MISS,
        resultForm,
      ),
    };
  },
  answer(_terms, { world, origin, targets }, { outcome, values }) {
    const id = targets[0]?.id ?? '';
    if (outcome === HIT) return { outcome, consequences: typedHit(world, id, origin.name, values) };
    const attackerId = origin.sourceId ?? '';
    const miss = logLine(`${world.name(attackerId)}’s ${origin.name} misses ${world.name(id)}.`);
    return { consequences: [forPlayers(miss, [attackerId, id])] };
  },
});

/** The attack's own dice and extras come on top of the table's result, and only with a hit. */
function riders(world: World, strike: Strike, { rolls: [rolled] }: Landing): Performance[] {
  const { attack } = strike;
  const own = {
    ...strike,
    attack: { ...attack, extras: attack.extras.filter((extra) => !NAMES_A_TABLE.test(extra)) },
  };
  const dice = plainWound(own).parts.map((part) =>
    damage.of({ amount: [fixed({ dice: part.dice, bonus: sumOf(part.modifiers) })], traits: [] }),
  );
  const onHit = [...dice, ...plainRiders(world, own).flatMap(({ action }) => action)];
  const total = rolled && (rolled.faces.length > 0 || rolled.total !== 0) ? rolled.total : null;
  return [
    riding(strike, strike.label, [
      checking(weaponResult, { total, tables: tableNames(attack) }, after(HIT, onHit)),
    ]),
  ];
}

export const attackRules: AttackRules = {
  circumstances,
  standing: (world, swing) => plainStanding(offense(world, swing), swing),
  nextRoll(world, strike, outcomes) {
    if (outcomes.length > 0 || strike.bonus === null) return null;
    const defence = {
      label: 'DB',
      value: 0 - numberOf(world, strike.targetId, NUMBERS.defense).total,
    };
    const roller = {
      rollerId: strike.attackerId,
      label: '',
      modifiers: [...offense(world, strike), defence],
    };
    return weaponRoll(
      roller,
      'the attack table',
      settingsOf(world).weaponFumbleUpTo,
      hitsFrom(world, strike),
    );
  },
  wound: () => ({ parts: [], share: 'full', grazes: false }),
  riders,
  isLookedUp: (world, strike) => hitsFrom(world, strike) === null,
  price(world, { attackerId }, [rolled]) {
    const isFumble =
      rolled?.outcome === MISS &&
      (rolled.natural ?? Infinity) <= settingsOf(world).weaponFumbleUpTo;
    return isFumble
      ? [logLine(`${world.name(attackerId)} fumbles. Left to you: the fumble table.`, 'danger')]
      : [];
  },
  block(world, _id, swings) {
    const isOverdrawn = (swing: Swing): boolean => {
      const { parry } = circumstances.read(swing.circumstances);
      return parry > 0 && parry > sumOf(swingModifiers(world, swing, NUMBERS.offense, []));
    };
    return swings.some(isOverdrawn) ? 'The parry is more than the offensive bonus' : null;
  },
  toll(world, id, told) {
    const { parry: value } = circumstances.read(told);
    const until = { kind: 'rounds', rounds: 1, edge: 'start', anchorId: id } as const;
    const plan = {
      ...plainEffect(`Parrying with ${value}`, until),
      origin: PARRY,
      bonuses: [{ stat: DEFENSE, value, type: UNTYPED }],
    };
    const dropping = signalCaster(id, { type: 'dropSpell' });
    return {
      before: [dropping, ...(value > 0 ? [...lowerParry(world, id), impose(plan, [id])] : [])],
      after: [],
    };
  },
};

import { fixed } from '../../../actions/language/quantity';
import { after, checking } from '../../../actions/nodes/check';
import { damage } from '../../../actions/nodes/damage';
import { effect } from '../../../actions/nodes/effect';
import { leftToGm } from '../../../actions/nodes/manual';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { spanOf } from '../../../features/abilities/plain-ability';
import { namedRider, riding } from '../../../features/attacks/plain-attacks';
import { singular } from '../../../features/attacks/routines';
import { spanEnding, type WrittenAbility } from '../../../features/records/ability-line';
import type { Maneuver } from '../../../features/records/maneuver-line';
import { formulaAt } from '../../../features/records/scan';
import { writtenAbilitiesOf } from '../../../features/sheets/fight-fields';
import { d, type Formula, formulaText } from '../../../kernel/dice/notation';
import { FAIL } from '../../../kernel/dice/roll';
import type { Action, ActionNode, Performance } from '../../../kernel/model/action';
import type { Strike } from '../../../kernel/model/attack';
import { CONTINUOUS } from '../../../kernel/model/consequence';
import type { Landing } from '../../../kernel/rules/combat';
import type { World } from '../../../kernel/rules/world';
import { comparable } from '../../../kernel/text';
import { LIVING_ONLY, profileOf } from '../sheet/nature';
import type { Save } from '../sheet/sheet';
import { affliction, afflictionKind, isCarriedBy } from './afflictions';
import { circumstancesOf, flankingTold } from './circumstances';
import { energyDrain, sapping } from './draining';
import { holding } from './grapple';
import { halvingSaveOf } from './halving-save';
import { maneuverPerformance } from './maneuvers';
import { distraction } from './noxious';
import { diceIn, scoreHarm, special } from './specials';
import { unlessImmune } from '../sheet/action-checks/resisting';
import { dealsHitPoints, extraDamage, lentExtras, multiplierOf } from './weapon-damage';
import { extrasOf, type Left, qualitiesLeft } from './weapon-qualities';

// What a hit does besides its damage: all that follows "plus".

type Rider = (
  world: World,
  strike: Strike,
  landing: Landing,
  written: WrittenAbility | undefined,
) => Performance[] | null;

const BOTH_HIT = [/\bhits [^.]{0,30}\bwith both (\w+?)(?:s\b| attacks)/, /\bboth (\w+)s hit\b/];

function unlessSaved(save: Save, against: string[], action: Action): ActionNode {
  return checking(savingThrow, { save, among: null, against }, after(FAIL, action));
}

export function paralysis({ span: printed, leftovers, prose }: WrittenAbility): Action {
  const span = printed ?? spanEnding(/paralyzed for \S+ \w+/.exec(prose)?.[0] ?? '');
  const held = effect.of({
    name: 'Paralyzed',
    conditions: ['paralyzed'],
    lasts: span && spanOf(span),
  });
  const caveats = [...leftovers, ...(span ? [] : ['how long the paralysis lasts'])];
  return [
    unlessImmune(
      ['paralysis'],
      [unlessSaved('fortitude', ['paralysis'], [held, ...caveats.map(leftToGm)])],
    ),
  ];
}

function bleeding(formula: Formula): Action {
  const action = [damage.of({ amount: [fixed(formula)], traits: [CONTINUOUS], cause: 'bleeding' })];
  return [
    effect.of({
      name: `Bleed ${formulaText(formula)}`,
      conditions: ['bleed'],
      branches: [{ on: 'turnStarted', action }],
    }),
  ];
}

function maneuverRider(maneuver: Maneuver): Rider {
  return (world, strike) => {
    const { attackerId: id, targetId } = strike;
    const { flanking, flankingIs } = circumstancesOf(strike);
    const isDone =
      maneuver === 'grapple'
        ? holding(world, id).includes(targetId)
        : maneuver === 'trip' && world.hasCondition(targetId, 'prone');
    return isDone || world.health(targetId).state !== 'up'
      ? []
      : [
          maneuverPerformance(world, id, targetId, {
            maneuver,
            isFree: true,
            ...(maneuver === 'grapple' && { grip: singular(strike.attack) }),
            ...flankingTold(flanking, flankingIs),
          }),
        ];
  };
}

const carried: Rider = (world, strike, { wasStopped }, written) =>
  written
    ? wasStopped
      ? []
      : [affliction(world, strike.attackerId, written, strike.targetId)]
    : null;

/** Null where the sheet lacks the numbers, which leaves it to the GM. */
const RIDERS: Record<string, Rider> = {
  grab: maneuverRider('grapple'),
  trip: maneuverRider('trip'),
  'bull-rush': maneuverRider('bull rush'),
  distraction: (_world, strike, { wasStopped }, written) =>
    written?.save
      ? wasStopped
        ? []
        : [riding(strike, written.name, distraction(), written.save.dc)]
      : null,
  rend: (_world, _strike, _landing, written) => (diceIn(written) ? [] : null),
  paralysis: (_world, strike, { wasStopped }, written) =>
    written?.save
      ? wasStopped
        ? []
        : [riding(strike, 'paralysis', paralysis(written), written.save.dc)]
      : null,
  'energy-drain': (world, strike, { isCritical }, written) =>
    written
      ? [
          riding(
            strike,
            written.name,
            energyDrain(world, strike.attackerId, written, isCritical ? 2 : 1),
            written.save?.dc,
          ),
        ]
      : null,
  bleed(_world, strike, { wasStopped }, written) {
    const formula = formulaAt(written?.parameters[0]);
    return formula && (wasStopped ? [] : [riding(strike, 'bleeding', bleeding(formula))]);
  },
  wounding(_world, strike, { wasStopped }, written) {
    const formula = formulaAt(/\bbleed, losing (\S+) hit points?/.exec(written?.prose ?? '')?.[1]);
    const bleeds = formula && [unlessImmune([LIVING_ONLY], bleeding(formula))];
    return bleeds && (wasStopped ? [] : [riding(strike, 'wounding', bleeds)]);
  },
  burn(_world, strike, _landing, written) {
    const formula = formulaAt(diceIn(written));
    if (!formula || !written?.save) return null;
    const action = [damage.of({ amount: [fixed(formula)], types: ['fire'], traits: [CONTINUOUS] })];
    const ablaze = effect.of({
      name: 'On fire',
      origin: 'burn',
      lasts: { length: [fixed({ dice: d(4), bonus: 0 })], unit: 'rounds' },
      countsOwnTurns: true,
      branches: [{ on: 'turnStarted', action }],
    });
    return [
      riding(
        strike,
        'burning',
        [unlessImmune(['fire'], [unlessSaved('reflex', ['fire'], [ablaze])])],
        written.save.dc,
      ),
    ];
  },
};

function riderFor(world: World, strike: Strike, landing: Landing, extra: string): Performance[] {
  const key = comparable(extra)
    .replace(/ attempt$/, '')
    .replaceAll(' ', '-');
  // A drow's poison is told of under Poison Use.
  const written =
    special(world, strike.attackerId, key) ?? special(world, strike.attackerId, `${key}-use`);
  const isAffliction = written && afflictionKind(written) !== null;
  const rider = isAffliction ? carried : Object.hasOwn(RIDERS, key) && RIDERS[key];
  const known = rider && rider(world, strike, landing, written);
  if (known) return known;
  if (extraDamage(world, strike, extra) !== undefined) return [];
  const bleed =
    /^bleed | bleed(?: damage)?$/i.test(extra) &&
    formulaAt(extra.replace(/bleed(?: damage)?/i, '').trim());
  if (bleed) return landing.wasStopped ? [] : [riding(strike, 'bleeding', bleeding(bleed))];
  const harm = scoreHarm(extra);
  return [harm ? sapping(world, strike, extra, harm) : namedRider(world, strike, extra)];
}

/** For an attack whose own dice are not of hit points, as a shadow's are not. */
function otherHarm(world: World, strike: Strike, { isCritical }: Landing): Performance[] {
  const { attack, targetId } = strike;
  if (attack.damage === null || dealsHitPoints(attack)) return [];
  const printed = `${attack.damage} ${attack.damageType}`;
  const harm = scoreHarm(printed, multiplierOf(world, strike, isCritical));
  return [
    harm
      ? sapping(world, strike, printed, harm)
      : riding(strike, printed, [leftToGm(`${printed}, on ${world.name(targetId)}`)]),
  ];
}

/** Those that the attack line leaves out, since the ability or the universal rule tells of them. */
function unprinted(world: World, { attack, attackerId, follows }: Strike): string[] {
  const isCarried = (written: WrittenAbility): boolean =>
    written.id === 'distraction' || written.id === 'wounding'
      ? attack.bonuses.length === 0
      : written.id === 'paralysis'
        ? attack.kind === 'melee' && /\bhit by [^.]{0,30}\bmelee\b/.test(written.prose)
        : (written.id === 'poison' || written.id === 'disease') && isCarriedBy(written, attack);
  return writtenAbilitiesOf(world, attackerId)
    .filter((written) => !follows && isCarried(written))
    .map(({ id }) => id)
    .filter((id) => !attack.extras.some((extra) => comparable(extra) === id));
}

/** What comes of a pair of hits, such as a bearded devil's beard, is said as the second lands. */
function afterBoth(world: World, { attack, attackerId, label }: Strike): Left[] {
  return writtenAbilitiesOf(world, attackerId).flatMap(({ id, name, prose }): Left[] => {
    const [, limb] = BOTH_HIT.map((pattern) => pattern.exec(prose)).find(Boolean) ?? [];
    const isSecond = limb && comparable(attack.name).startsWith(limb) && label.endsWith(' 2');
    return isSecond && id !== 'rend' ? [[name, `${name}, if both ${limb}s have hit`]] : [];
  });
}

export function riders(world: World, strike: Strike, landing: Landing): Performance[] {
  const { attack, targetId } = strike;
  const halving = halvingSaveOf(world, strike)?.printed;
  const extras = [
    ...extrasOf(attack, 1),
    ...lentExtras(world, strike),
    ...unprinted(world, strike),
  ].filter((extra) => extra !== halving);
  const left = [
    ...qualitiesLeft(attack, landing.isCritical, profileOf(world, targetId).body === 'undead'),
    ...afterBoth(world, strike),
  ];
  return [
    ...otherHarm(world, strike, landing),
    ...extras.flatMap((extra) => riderFor(world, strike, landing, extra)),
    ...left.map(([name, text]) => riding(strike, name, [leftToGm(text)])),
  ];
}

import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { effect } from '../../../../actions/nodes/effect';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { bonusesOn } from '../../../../actions/numbers/bonuses';
import { PASS, passed, type Roll, type Roller } from '../../../../kernel/dice/roll';
import { idsOf } from '../../../../kernel/model/action';
import { logLine } from '../../../../kernel/model/consequence';
import { type Bonus, isOfKind } from '../../../../kernel/model/effect';
import type { Onward, Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';
import type { World } from '../../../../kernel/rules/world';
import { ALIGNMENTS, type Alignment, controlBy } from '../alignments';
import { savingThrow } from '../checks';
import { NUMBERS } from '../numbers';
import { saveRoller } from '../rollers';
import { amended } from './amending';

const MORALE = 2;

/** The ward is not on its bearer yet, so its own bonus to saves is added here. */
function bonusesUnder(onward: Onward): Pick<Bonus, 'type' | 'value'>[] {
  const wards = onward.flatMap(({ action }) => effect.in(action));
  const own = wards.flatMap(({ bonuses }) => bonuses.filter(({ stat }) => stat === 'saves'));
  return [{ type: 'morale', value: MORALE }, ...own];
}

function rollerUnder(world: World, id: string, alignment: Alignment, onward: Onward): Roller {
  const against = ['spells', 'mind-affecting', alignment];
  const borne = bonusesOn(world, id, NUMBERS.will.stats, { against });
  const more = bonusesUnder(onward).map(({ type, value }) => {
    const rivals = borne.flatMap((each) => (each.type === type ? each.value : []));
    return { label: type, value: value - Math.max(0, ...rivals) };
  });
  const roller = saveRoller(world, id, 'will', against);
  return { ...roller, modifiers: [...roller.modifiers, ...more.filter(({ value }) => value > 0)] };
}

function rollsOwed(alignment: Alignment, { world, targets }: Visit, onward: Onward): Roll[] {
  return [...new Set(idsOf(targets))].flatMap((id) =>
    world
      .effectsOn(id)
      .filter((each) => each.sourceId !== id && isOfKind(each, [controlBy(alignment)]))
      .map(({ name, dc = 0 }) => {
        const label = `${world.name(id)} against ${name}`;
        return savingThrow({ ...rollerUnder(world, id, alignment, onward), label }, dc);
      }),
  );
}

/** A new save against control by creatures of an alignment. The ward under it suspends that for whoever saves. */
export const regaining = defineActionCheck(
  'edrilia.regain',
  z.strictObject({ alignment: z.enum(ALIGNMENTS) }),
  {
    ask({ alignment }, visit, onward) {
      const rolls = rollsOwed(alignment, visit, onward);
      const heading = {
        title: `A new Will save, under ${visit.origin.name}`,
        rule: 'saves',
        cancelLabel: 'The control holds',
        forPlayer: { title: 'Will save' },
      };
      return rolls.length > 0 ? { question: rollQuestion(heading, ...rolls) } : { outcome: PASS };
    },
    answer({ alignment }, visit, { rolls }, onward) {
      const isFreed = (id: string | null): boolean => {
        const own = rolls.filter(({ rollerId }) => rollerId === id);
        return own.length > 0 && own.every(passed);
      };
      const freed = visit.targets.filter(({ id }) => isFreed(id));
      const suspends = { kinds: [controlBy(alignment)] };
      return {
        consequences: rolls.map((rolled) =>
          logLine(
            `${rolled.label} ${passed(rolled) ? 'saves' : 'fails the save'}.`,
            'plain',
            [rolled],
            passed(rolled) && !isFreed(rolled.rollerId)
              ? `${LEFT_TO_YOU}that one is suspended`
              : undefined,
          ),
        ),
        outcome: PASS,
        targets: visit.targets.filter(({ id }) => !isFreed(id)),
        performs:
          freed.length > 0
            ? amended({ ...visit, targets: freed }, onward, (ward) =>
                effect.changedIn(ward, ({ wards }) => (wards ? { suspends } : {})),
              )
            : [],
      };
    },
    cancel: () => ({ outcome: PASS }),
    odds: (_terms, _visit, onward) => onward(PASS),
  },
);

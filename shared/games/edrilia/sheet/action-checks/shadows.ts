import { z } from 'zod';
import { defineActionCheck } from '../../../../actions/language/check-kind';
import { aimedEffect } from '../../../../actions/nodes/aimed-effect';
import { LEFT_TO_YOU } from '../../../../actions/nodes/manual';
import { savingThrow } from '../../../../actions/nodes/saving-throw';
import { d } from '../../../../kernel/dice/notation';
import { FAIL, PASS, passed, passOrFail, type Rolled } from '../../../../kernel/dice/roll';
import { idsOf, type Target } from '../../../../kernel/model/action';
import { impose, logLine } from '../../../../kernel/model/consequence';
import { plainEffect } from '../../../../kernel/model/effect';
import type { Verdict } from '../../../../kernel/model/progress';
import type { Visit } from '../../../../kernel/rules/action-parts';
import { rollQuestion } from '../../../../kernel/rules/questions';

// A shadow spell copies another, and is only partly real to whoever sees through it.

const percentSchema = z.int().min(0).max(100);

const shadowSchema = z.strictObject({
  school: z.enum(['conjuration', 'evocation']),
  mostLevel: z.int().min(0).max(9),
  percent: percentSchema,
  /** The spell that is offered first. */
  usual: z.string().max(80).default(''),
});
export type Shadow = z.infer<typeof shadowSchema>;

function shadowWords({ school, mostLevel, percent }: Shadow): string {
  return `a wizard’s ${school} of up to level ${mostLevel}, ${percent}% real to one who disbelieves by a Will save`;
}

/** Stands for the copy, which takes its place as the spell is cast. It runs only if none was picked. */
export const shadowing = defineActionCheck('edrilia.shadowing', shadowSchema, {
  words: (shadow) => ({ label: 'Copies', text: `copies ${shadowWords(shadow)}` }),
  ask: (shadow, { origin }) => ({
    consequences: [
      logLine(`${LEFT_TO_YOU}at DC ${origin.dc}, play ${shadowWords(shadow)}.`, 'danger'),
    ],
  }),
  answer: () => ({}),
});

const DISBELIEF = 'disbelief';
const WILL = { save: 'will', against: ['spells', 'illusions'] };

function flagged({ targets }: Visit, ids: readonly string[], percent: number): Verdict {
  return {
    outcome: PASS,
    targets: targets.map((target) => (ids.includes(target.id) ? { ...target, percent } : target)),
  };
}

/** A lasting area remembers who has seen through it. */
function knowing(visit: Visit): string[] {
  const areaId = aimedEffect(visit)?.id;
  return idsOf(visit.targets).filter((id) =>
    visit.world
      .effectsOn(id)
      .some(({ origin, within }) => origin === DISBELIEF && within === areaId),
  );
}

function doubting(visit: Visit): Visit {
  const known = knowing(visit);
  return { ...visit, targets: visit.targets.filter(({ id }) => !known.includes(id)) };
}

function rollersOf(rolls: readonly Rolled[]): string[] {
  return rolls.flatMap(({ rollerId }) => rollerId ?? []);
}

/** All go on. Those who save, or all if it `isKnown`, take only so much of any damage. */
export const disbelieving = defineActionCheck(
  'edrilia.disbelieving',
  z.strictObject({ percent: percentSchema, isKnown: z.boolean().default(false) }),
  {
    words: ({ isKnown }) => (isKnown ? null : { label: 'Disbelief', text: 'Will to disbelieve' }),
    ask({ percent, isKnown }, visit) {
      if (isKnown) return flagged(visit, idsOf(visit.targets), percent);
      const { question } = savingThrow.ask(WILL, doubting(visit), []);
      const title = `Will to disbelieve ${visit.origin.name}`;
      return question
        ? { question: { ...question, title } }
        : flagged(visit, knowing(visit), percent);
    },
    answer({ percent }, visit, { rolls }) {
      const [ids, effect] = [rollersOf(rolls.filter(passed)), aimedEffect(visit)];
      const memory = effect?.area && {
        ...plainEffect(`Disbelieves ${effect.name}`, { kind: 'manual' }),
        sourceId: effect.sourceId,
        origin: DISBELIEF,
        within: effect.id,
      };
      const lines = rolls.map((rolled) =>
        logLine(`${rolled.label} ${passed(rolled) ? 'disbelieves' : 'believes it'}.`, 'plain', [
          rolled,
        ]),
      );
      return {
        ...flagged(visit, [...knowing(visit), ...ids], percent),
        consequences: [...lines, ...(memory ? [impose(memory, ids)] : [])],
      };
    },
  },
);

export const BELIEVED = 'believed';

function isDisbeliever({ percent }: Target): boolean {
  return percent !== undefined;
}

function holding({ targets }: Visit, heldIds: readonly string[]): Verdict {
  const outcomeOf = (target: Target): string =>
    isDisbeliever(target) ? (heldIds.includes(target.id) ? PASS : FAIL) : BELIEVED;
  return { outcomes: Object.fromEntries(targets.map((target) => [target.id, outcomeOf(target)])) };
}

/** Whether what is not damage works on a disbeliever. */
export const takingHold = defineActionCheck(
  'edrilia.takingHold',
  z.strictObject({ chance: percentSchema }),
  {
    ask({ chance }, visit) {
      const { world, origin, targets } = visit;
      const ids = [...new Set(idsOf(targets.filter(isDisbeliever)))];
      if (ids.length === 0 || chance % 100 === 0) return holding(visit, chance > 0 ? ids : []);
      const scale = passOrFail(101 - chance, `a ${chance}% chance`, ['No effect', 'It works']);
      const heading = {
        title: `Does ${origin.name} work on a disbeliever?`,
        rule: 'landing',
        cancelLabel: 'It does not',
      };
      const rolls = ids.map((id) => ({
        rollerId: id,
        label: world.name(id),
        dice: d(100),
        modifiers: [],
        scale,
      }));
      return { question: rollQuestion(heading, ...rolls) };
    },
    answer: (_terms, visit, { rolls }) => ({
      ...holding(visit, rollersOf(rolls.filter(passed))),
      consequences: rolls.map((rolled) =>
        logLine(`It ${passed(rolled) ? 'works' : 'fails'} on ${rolled.label}.`, 'plain', [rolled]),
      ),
    }),
    cancel: (_terms, visit) => holding(visit, []),
  },
);

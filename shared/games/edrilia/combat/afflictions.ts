import { points } from '../../../actions/language/quantity';
import { after, type CheckBranch, checking } from '../../../actions/nodes/check';
import { effect } from '../../../actions/nodes/effect';
import { end } from '../../../actions/nodes/end';
import { leftToGm, manual } from '../../../actions/nodes/manual';
import { savingThrow } from '../../../actions/nodes/saving-throw';
import { spanOf } from '../../../features/abilities/plain-ability';
import { roundsToGo } from '../../../features/effects/effects';
import { typedAmountNode } from '../../../features/effects/ongoing';
import { spanEnding, type WrittenAbility } from '../../../features/records/ability-line';
import { readTypedAmounts } from '../../../features/records/damage-words';
import { numberAt, splitOutside } from '../../../features/records/scan';
import { FAIL, PASS } from '../../../kernel/dice/roll';
import {
  type Action,
  type ActionNode,
  asTargets,
  originOf,
  type Performance,
} from '../../../kernel/model/action';
import type { Attack } from '../../../kernel/model/attack';
import { CONTINUOUS } from '../../../kernel/model/consequence';
import type { World } from '../../../kernel/rules/world';
import { baseName, capitalised, comparable } from '../../../kernel/text';
import { ENERGIES } from '../sheet/sheet';
import { scoreHarm } from './specials';
import { unlessImmune } from '../sheet/action-checks/resisting';
import { curing } from '../sheet/action-checks/remedies';
import { type AbilityReader, ability } from './ability-reader';

// Poisons and diseases: "Bite—injury; save Fort DC 14; frequency 1/round for 6 rounds; effect 1d2 Str; cure 1 save".

const DOSES_MARK = 'doses';

const CONDITION_WORDS: Record<string, string> = {
  sleep: 'unconscious',
  unconsciousness: 'unconscious',
  paralysis: 'paralyzed',
  nausea: 'nauseated',
  blindness: 'blinded',
  confusion: 'confused',
};

/** One clause of what a failed save costs. */
function harmOf(world: World, clause: string): Action {
  const span = spanEnding(clause);
  const word = Object.hasOwn(CONDITION_WORDS, span?.before ?? '')
    ? CONDITION_WORDS[span?.before ?? '']
    : span?.before;
  if (span && word && world.ruleset.conditions.some(({ id }) => id === word))
    return [effect.of({ name: capitalised(word), conditions: [word], lasts: spanOf(span) })];
  const typed = /damage$/.test(clause) && readTypedAmounts(clause, ENERGIES);
  return (
    scoreHarm(clause) ??
    (typed && typeof typed !== 'string'
      ? [typedAmountNode('damage', typed, [CONTINUOUS])]
      : [leftToGm(clause)])
  );
}

function textOf({ parameters, prose }: WrittenAbility): string {
  return [...parameters, prose].join('; ').toLowerCase();
}

/** Null for an ability that has no course to run, or does not say which of the two it is. */
export function afflictionKind(written: WrittenAbility): 'poison' | 'disease' | null {
  if (written.id === 'poison' || written.id === 'disease') return written.id;
  const text = `${written.name.toLowerCase()} ${textOf(written)}`;
  if (!/; frequency /.test(text)) return null;
  if (/\b(?:disease|fever|rot|plague)\b/.test(text)) return 'disease';
  return /poison|venom/.test(text) ? 'poison' : null;
}

/** Whether its text says that this attack carries it: "Sting—injury". */
export function isCarriedBy(written: WrittenAbility, { name }: Attack): boolean {
  const [, lead = ''] = /([^;.]*)-(?: ?injury)/.exec(textOf(written)) ?? [];
  return lead.includes(comparable(name).replace(/s$/, ''));
}

function courseOf(written: WrittenAbility): {
  every: string | undefined;
  times: number | null;
  onset: string | undefined;
  cure: number | null;
  clauses: string[];
} {
  const text = textOf(written);
  const [, every, times] = /\b1\/(round|minute|hour|day|week)(?: for (\d+))?/.exec(text) ?? [];
  const [, onset] = /onset (?!immediate)([^;]+)/.exec(text) ?? [];
  const isStaged = /(?:initial|secondary) effect/.test(text);
  const unlabelled = written.parameters.filter(
    (parameter) => !/\bdc\b|^(?:1\/|cure|onset|frequency|save)|injury/i.test(parameter),
  );
  const effects = isStaged
    ? ''
    : (/\beffect ([^;.]+)/.exec(text)?.[1] ?? unlabelled.join(' and ').toLowerCase());
  const clauses = splitOutside(
    effects.replace(/ ?\((.*)\)/, ', $1'),
    /,|\band\b(?= \d| [a-z]+ for \d)|\bplus\b/g,
  )
    .map((part) => part.text)
    .filter(Boolean);
  return {
    every,
    times: times ? Number(times) : null,
    onset,
    cure: numberAt(/cure (\d)/, text),
    clauses,
  };
}

/** The failed save that brings it on is the first of its rounds. A further dose adds 2 to the DC, and half the rounds. */
export function affliction(
  world: World,
  id: string,
  written: WrittenAbility,
  targetId: string,
): Performance {
  const { name, save, id: key } = written;
  const kind = afflictionKind(written) ?? 'poison';
  const { every, times, onset, cure, clauses } = courseOf(written);
  const origin = `affliction/${baseName(world.name(id))}/${key}`;
  const running = world.effectsOn(targetId).find((each) => each.origin === origin);
  const doses = kind === 'poison' ? Number(running?.marks?.[DOSES_MARK] ?? 0) : 0;
  const performing = (action: Action): Performance => ({
    action: [unlessImmune([kind], action)],
    origin: originOf(name, { sourceId: id, dc: (save?.dc ?? 0) + 2 * doses }),
    targets: [{ id: targetId }],
  });
  const inFull = leftToGm(
    `${name} on ${world.name(targetId)}. ${[...written.parameters, written.prose].filter(Boolean).join('; ')}`,
  );
  if (!save) return performing([inFull]);
  if (running && kind === 'disease')
    return performing([manual.of({ text: `${world.name(targetId)} has that disease already.` })]);

  const saving = (...branches: CheckBranch[]): ActionNode =>
    checking(
      savingThrow,
      {
        save: { ref: 'reflex', will: 'will' }[save.name] ?? 'fortitude',
        among: null,
        against: [kind],
      },
      ...branches,
    );
  const harm = clauses.flatMap((clause) => harmOf(world, clause));
  const streak = (saved: boolean): Action =>
    cure === null
      ? []
      : [checking(curing, { key, needed: cure, saved }, after(PASS, [end.of({})]))];
  const on = every === 'round' ? 'turnStarted' : 'rested';
  const isRun = harm.length > 0 && !onset && (every === 'round' || every === 'day');
  const left =
    running?.end.kind === 'turn'
      ? roundsToGo(world, running.end) + Math.floor((times ?? 0) / 2)
      : (times ?? 0) - 1;
  const lingering = effect.of({
    name: kind === 'poison' ? 'Poisoned' : 'Diseased',
    origin,
    kinds: [kind],
    marks: { [DOSES_MARK]: doses + 1 },
    lasts:
      isRun && times && left > 0
        ? { length: [points(left)], unit: every === 'round' ? 'rounds' : 'days' }
        : null,
    countsOwnTurns: true,
    branches: isRun
      ? [
          {
            on,
            action: [saving(after(PASS, streak(true)), after(FAIL, [...streak(false), ...harm]))],
          },
        ]
      : [],
  });
  const lingers = every !== undefined && (times === null || left > 0);
  const first = onset || harm.length === 0 ? [] : harm;
  const isWhole = isRun || (first.length > 0 && !lingers);
  return performing([
    saving(
      after(FAIL, [
        ...streak(false),
        ...(lingers ? [lingering] : []),
        ...first,
        ...(isWhole ? [] : [inFull]),
      ]),
    ),
  ]);
}

export const afflicting: AbilityReader = (world, id, written) =>
  written.save && [
    {
      ...ability(written, id, {
        ...(/^(?:poison|disease)$/.test(written.id) && { uses: null }),
        summary: [...written.parameters, written.prose].filter(Boolean).join('; '),
        action: () => [],
      }),
      performance: ([targetId, ...others]) => {
        if (!targetId) return { action: [], origin: originOf(written.name), targets: [] };
        return {
          ...affliction(world, id, written, targetId),
          targets: asTargets([targetId, ...others]),
        };
      },
    },
  ];

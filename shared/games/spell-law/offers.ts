import { sentenceOf } from '../../actions/reading/sentence';
import { areaWords, farEdgeOf, groundIn } from '../../features/areas/spell-area';
import { stillLiving } from '../../features/casting/targets';
import { marked } from '../../features/effects/marks';
import { withinReach } from '../../features/map/reach';
import { modifiersText } from '../../kernel/dice/describe';
import { sumOf } from '../../kernel/dice/roll';
import type { Spell } from '../../kernel/model/combatant';
import { restore } from '../../kernel/rules/machine';
import {
  actionBlock,
  offer,
  offerWith,
  previewing,
  turnBlock,
  type Offer,
} from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { counted, signed } from '../../kernel/text';
import { followedArea, isStoppedByWalls } from './casting/aiming';
import {
  casterContext,
  doneIfCastNow,
  newAttempt,
  pace,
  toCaster,
  type Attempt,
} from './casting/attempt';
import {
  circumstancesForm,
  MOST_ROUNDS_EARLY,
  prefilled,
  roundsToCast,
  type Circumstances,
} from './casting/circumstances';
import { phobiasOf, triggerPhobia } from './casting/failure';
import { timingForecasts, timingsLeft } from './casting/forecast';
import { casterMachine } from './casting/machine';
import { attackModifiers, riskOf } from './casting/modifiers';
import { downtimeOffers } from './downtime/downtime';
import { skillOffers } from './downtime/skills';
import { areaOf, detailsOf, MARKS, ppLeft, realmOf } from './sheet/sheet';
import { isLate } from './status';

export function spellSummary(world: World, id: string, spell: Spell): string {
  const { kind, element, instantaneous, item, summary } = detailsOf(spell);
  const nature = { base: 'base attack', elemental: `${element} attack`, utility: '' }[kind];
  const time = instantaneous ? 'instantaneous' : counted(roundsToCast(world, id, spell), 'round');
  return [
    item ? `By ${item}` : `${spell.level} PP`,
    time,
    nature,
    areaWords(areaOf(spell)),
    sentenceOf(world.ruleset, spell.action),
    summary,
  ]
    .filter(Boolean)
    .join(' · ');
}

function oneSpellBlock(world: World, id: string, spell: Spell): string | null {
  const { instantaneous, item } = detailsOf(spell);
  const { castRound, itemRound, borrowedRound } = casterContext(world, id);
  const { round } = world.encounter;
  if (!world.isFighting) return null;
  if (item) return itemRound === round ? 'An item has cast this round' : null;
  if (borrowedRound === round) return 'This round was borrowed by the last';
  if (borrowedRound > round) return 'Has cast twice this round';
  return castRound === round && !instantaneous ? 'Has cast this round' : null;
}

function castingBlock(world: World, id: string, spell: Spell): string | null {
  const { instantaneous, item } = detailsOf(spell);
  const owesPenance =
    realmOf(world, id, spell) === 'channeling' && marked(world, id, MARKS.penance).length > 0;

  const left = ppLeft(world, id);
  const personal = [
    actionBlock(world, id),
    owesPenance && 'Owes prayer or penitence',
    spell.level > left && `Needs ${spell.level} PP, and has ${left}`,
  ];
  const reasons = [
    ...(item ? [] : personal),
    isLate(world, id) && 'A late spell is still to go off',
    oneSpellBlock(world, id, spell),
    !instantaneous && turnBlock(world, id),
  ];
  return reasons.find((reason) => typeof reason === 'string') ?? null;
}

function previewLines(
  world: World,
  id: string,
  spell: Spell,
  said: Circumstances,
  roundsEarly: number,
): string[] {
  const risk = riskOf(world, id, spell, said, roundsEarly);
  const attack = attackModifiers(world, id, spell, said);
  const headline = sumOf(risk) > 0 ? `Risk ${sumOf(risk)}` : 'No risk';
  return [
    `${headline} · casting roll ${signed(sumOf(attack))}`,
    sumOf(risk) > 0 && `Risk: ${modifiersText(risk)}`,
    modifiersText(attack) && `Roll: ${modifiersText(attack)}`,
    ...phobiasOf(world, id, spell).map(
      ({ name, marks }) => `${name} will add −${Number(marks?.penalty)}`,
    ),
  ].filter((line): line is string => Boolean(line));
}

/** Rounds early, from the most rushed down. Three choices at most. */
function earlyChoices(most: number): number[] {
  return Array.from({ length: Math.min(most, MOST_ROUNDS_EARLY) + 1 }, (_, later) => most - later);
}

function mindingWalls(cast: Offer, world: World, id: string, spell: Spell): Offer {
  const area = areaOf(spell);
  const isAdvisory = !isStoppedByWalls(spell);
  return withinReach(cast, world, id, { feet: area ? farEdgeOf(area) : null, isAdvisory });
}

export function castOffer(world: World, id: string, spell: Spell): Offer {
  const rounds = roundsToCast(world, id, spell);
  const inputs = circumstancesForm(world, id, spell, rounds);
  const { castRound, attempt } = casterContext(world, id);
  const { instantaneous, item } = detailsOf(spell);
  const borrows = world.isFighting && instantaneous && !item && castRound === world.encounter.round;
  const detail = [
    `Level ${spell.level}`,
    spellSummary(world, id, spell),
    rounds > 1 && pace(world, id) === 2 && 'hasted, so two rounds’ work in each',
    borrows && 'borrows the next round',
    attempt && !item && `drops ${attempt.spell.name}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const heading = {
    id: spell.id,
    kind: 'spell',
    label: spell.name,
    detail,
    blocked: castingBlock(world, id, spell),
  } as const;
  const area = areaOf(spell);
  const cast = offerWith(heading, inputs, (said, _table, _forced, typed) => {
    const ground = area && groundIn(world, typed);
    const begun = { ...newAttempt(spell, said, rounds), ...(ground && { ground }) };
    return [
      ...(item ? [] : phobiasOf(world, id, spell)).flatMap((phobia) =>
        triggerPhobia(world, id, phobia),
      ),
      toCaster(id, { type: 'begin', attempt: begun }),
    ];
  });
  const weighed = previewing(cast, inputs, (said) => {
    const timings = earlyChoices(Math.min(rounds - 1, MOST_ROUNDS_EARLY)).map((early) => ({
      early,
      wait: rounds - 1 - early,
    }));
    const chosen = Number(said.early);
    return {
      lines: previewLines(world, id, spell, said, chosen),
      forecasts: timingForecasts(world, id, newAttempt(spell, said, rounds), timings, chosen),
      area,
    };
  });
  return mindingWalls(weighed, world, id, spell);
}

function preparingOffers(world: World, id: string, attempt: Attempt): Offer[] {
  const { spell, rounds, held } = attempt;
  const { said } = followedArea(world, attempt);
  const area = areaOf(spell);
  const roundsEarly = Math.max(0, rounds - doneIfCastNow(world, id, attempt));
  const blank = circumstancesForm(world, id, spell, 1);
  const inputs = prefilled(blank, {
    ...said,
    targets: stillLiving(world, said.targets),
  });
  const heading = {
    id: 'cast-now',
    kind: 'turn',
    label: `Cast ${spell.name} now`,
    detail: roundsEarly > 0 ? `${counted(roundsEarly, 'round')} early` : 'It is fully prepared',
    blocked:
      actionBlock(world, id) ??
      turnBlock(world, id) ??
      oneSpellBlock(world, id, spell) ??
      (roundsEarly > MOST_ROUNDS_EARLY ? 'More than two rounds early' : null),
  } as const;
  const castNow = offerWith(heading, inputs, (now, _table, _forced, typed) => [
    toCaster(id, { type: 'castNow', said: now, ground: area && groundIn(world, typed) }),
  ]);
  const hold = offer(
    { id: 'hold', kind: 'turn', label: 'Hold', detail: 'Stops here, until you cast it' },
    () => [toCaster(id, { type: 'hold' })],
  );
  const timings = timingsLeft(world, id, attempt, roundsEarly);
  const weighed = previewing(castNow, inputs, (now) => ({
    lines: previewLines(world, id, spell, now, roundsEarly),
    forecasts: timingForecasts(world, id, newAttempt(spell, now, rounds), timings, roundsEarly),
    area,
  }));
  return [
    mindingWalls(weighed, world, id, spell),
    ...(held ? [] : [hold]),
    offer({ id: 'drop', kind: 'turn', label: `Drop ${spell.name}` }, () => [
      toCaster(id, { type: 'dropSpell' }),
    ]),
  ];
}

export function offers(world: World, id: string): Offer[] {
  const snapshot = restore(casterMachine, world.casting(id));
  const { attempt } = snapshot.context;
  return [
    ...world.sheet(id).spells.map((spell) => castOffer(world, id, spell)),
    ...(attempt && snapshot.matches('preparing') ? preparingOffers(world, id, attempt) : []),
    ...skillOffers(world, id),
    ...downtimeOffers(world, id),
  ];
}

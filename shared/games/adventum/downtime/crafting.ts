import { z } from 'zod';
import { rollerWith } from '../../../actions/numbers/number-of';
import { mark, marked } from '../../../features/effects/marks';
import { hasSpellNamed } from '../../../features/sheets/sheets';
import type { Roll } from '../../../kernel/dice/roll';
import { valuesSchema, type Values } from '../../../kernel/forms/field';
import { form, many, name, one, type ValuesOf } from '../../../kernel/forms/form';
import { logLine, type Consequence } from '../../../kernel/model/consequence';
import { oddsOf } from '../../../kernel/odds/rolls';
import { refuse } from '../../../kernel/refusal';
import { inDowntime, offerWith, previewing, type Offer } from '../../../kernel/rules/offer';
import { choiceQuestion, rollQuestion } from '../../../kernel/rules/questions';
import { defineStep, type TypedStep } from '../../../kernel/rules/step';
import { rowOf } from '../../../kernel/rules/tables';
import type { World } from '../../../kernel/rules/world';
import { capitalised, DAY, signed } from '../../../kernel/text';
import {
  A_CRIT,
  craftingRoll,
  isCrit,
  rangeCost,
  RANGES,
  rollsStillOwed,
  sideEffectRoll,
} from '../sheet/checks';
import { NUMBERS } from '../sheet/numbers';
import { settingsOf } from '../sheet/settings';
import { caveatsOf, MARKS, partText, spellForm, statsOf } from '../sheet/sheet';

const WEEK = 7 * DAY;

/** A formula on the bench: the crafter, and the values of the spell that it would make. */
const designSchema = z.object({ id: z.string(), name: z.string(), values: valuesSchema });
type Design = z.infer<typeof designSchema>;

function inscribe(world: World, { id, name, values }: Design, flaw: Values = {}): Consequence[] {
  return [
    logLine(`${world.name(id)} writes ${name} in the grimoire.`, 'magic'),
    { type: 'writeSpell', id, spellId: null, values: { ...values, ...flaw, name } },
  ];
}

const quirkSchema = designSchema.extend({ owed: z.int(), rolled: z.int() });
type Quirking = z.infer<typeof quirkSchema>;

function askQuirk(world: World, design: Quirking): Consequence[] {
  const roll = sideEffectRoll(design.id, world.name(design.id), settingsOf(world));
  const heading = {
    title: `A quirk for ${design.name}`,
    rule: 'flaws',
    hint: 'It stays with the spell for good',
    cancelLabel: 'Waive the quirk',
  };
  return [takeQuirk.after(rollQuestion(heading, roll), design)];
}

const takeQuirk: TypedStep<Quirking, World> = defineStep(
  'adventum.takeQuirk',
  quirkSchema,
  (world, design, { outcome, rolls }) => {
    const { label, does, dice, text } = rowOf(settingsOf(world).sideEffects, outcome);
    const gained = does === 'complex' ? [] : [{ label, does, dice, text }];
    const quirks = [...spellForm.read(design.values).quirks, ...gained];
    const rolled = design.rolled + 1;
    const owed = rollsStillOwed(design.owed, rolled, does === 'complex');
    const next = { ...design, values: { ...design.values, quirks }, owed, rolled };
    return [
      logLine(`Quirk: ${label}.`, 'plain', rolls),
      ...(owed > 0 ? askQuirk(world, next) : inscribe(world, next)),
    ];
  },
  inscribe,
);

export const takeFlaw = defineStep(
  'adventum.takeFlaw',
  designSchema,
  (world, design, { outcome }) => {
    if (outcome === 'quirky') return askQuirk(world, { ...design, owed: 1, rolled: 0 });
    if (outcome === 'wild') {
      const line = logLine(`Flaw: Wild. ${design.name} has a side effect on every casting.`);
      return [line, ...inscribe(world, design, { wild: true })];
    }
    const { range } = spellForm.read(design.values);
    const shorter = RANGES[RANGES.indexOf(range) - 1] ?? 'touch';
    const line = logLine(
      `Flaw: Reduced. ${design.name} goes from ${capitalised(range)} to ${capitalised(shorter)}.`,
    );
    return [line, ...inscribe(world, design, { range: shorter })];
  },
  inscribe,
);

function askFlaw(design: Design): Consequence {
  const isTouch = spellForm.read(design.values).range === 'touch';
  const options = [
    { id: 'quirky', label: 'Quirky', detail: 'One side effect, rolled now, for good' },
    ...(isTouch ? [] : [{ id: 'reduced', label: 'Reduced', detail: 'One step less range' }]),
    { id: 'wild', label: 'Wild', detail: 'A fresh side effect on every casting' },
  ];
  const heading = {
    title: `${design.name} has a flaw`,
    rule: 'flaws',
    hint: 'The player chooses',
    cancelLabel: 'Waive the flaw',
    forPlayer: { id: design.id, isExplained: true },
  };
  return takeFlaw.after(choiceQuestion(heading, options), design);
}

const takeCrafting = defineStep(
  'adventum.takeCrafting',
  designSchema,
  (world, design, { outcome, rolls }) => {
    const success = isCrit(rolls[0]) ? `a success, and ${A_CRIT}` : 'a success.';
    const words =
      { success, snag: 'a snag.' }[outcome ?? ''] ?? 'a failure, and the week is spent.';
    const tried = [
      logLine(`${world.name(design.id)} crafts ${design.name}: ${words}`, 'plain', rolls),
      mark(
        design.id,
        'Has crafted this week',
        { kind: 'seconds', seconds: WEEK },
        { [MARKS.crafted]: true },
      ),
    ];
    if (outcome === 'failure') return tried;
    return [...tried, ...(outcome === 'snag' ? [askFlaw(design)] : inscribe(world, design))];
  },
);

export const craftingSteps = [takeCrafting, takeFlaw, takeQuirk];

export function craftingOffer(world: World, id: string): Offer {
  const { parts, clever } = statsOf(world, id);
  const options = parts.map((part, index) => ({
    id: String(index),
    label: `${partText(part)}, tier ${part.tier}`,
  }));
  const inputs = form({
    name: name(),
    range: one(
      'Range',
      RANGES.map((range) => ({
        id: range,
        label: `${capitalised(range)} (costs ${rangeCost(range)})`,
      })),
    ),
    effects: many('Effects', options),
  });
  type Typed = ValuesOf<typeof inputs>;
  const chosen = ({ effects }: Typed): typeof parts =>
    parts.filter((_, index) => effects.includes(String(index)));
  const costOf = (values: Typed): { range: number; tiers: number } => ({
    range: rangeCost(values.range),
    tiers: chosen(values).reduce((sum, { tier }) => sum + tier, 0),
  });
  const rollFor = (values: Typed): Roll =>
    craftingRoll(rollerWith(world, id, NUMBERS.crafting), costOf(values), settingsOf(world));

  const hasCrafted = marked(world, id, MARKS.crafted).length > 0;
  const blocked =
    parts.length === 0 ? 'Extract an effect first' : hasCrafted ? 'Has crafted this week' : null;
  const heading = {
    ...inDowntime(world, id, blocked),
    id: 'craft',
    label: 'Craft a spell',
    detail: 'One attempt a week',
  };
  const craft = offerWith(heading, inputs, (values) => {
    if (hasSpellNamed(world, id, values.name))
      refuse('invalid', `${values.name} is in the grimoire already.`, 'name');
    if (values.effects.length === 0) refuse('invalid', 'A spell needs at least one effect.');
    const design = {
      id,
      name: values.name,
      values: { range: values.range, parts: chosen(values) },
    };
    const asked = {
      title: `Crafting ${values.name}`,
      rule: 'crafting',
      cancelLabel: 'Do not craft it',
    };
    return [takeCrafting.after(rollQuestion(asked, rollFor(values)), design)];
  });
  return previewing(craft, inputs, (values) => {
    const { range, tiers } = costOf(values);
    return {
      lines: [
        `Difficulty ${signed(-range - tiers)}`,
        `Range ${range} and tiers ${tiers}, against Clever ${signed(clever)}`,
        ...chosen(values).flatMap(caveatsOf),
      ],
      forecasts: [{ title: '', odds: oddsOf(rollFor(values)) }],
    };
  });
}

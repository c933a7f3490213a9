import { formulaSchema, sidesOf } from '../../kernel/dice/notation';
import type { Draft } from '../../kernel/engine/draft';
import type { Values } from '../../kernel/forms/field';
import { form, MAX_NAME, toggle, whole } from '../../kernel/forms/form';
import type { Sheet } from '../../kernel/model/combatant';
import type { Consequence } from '../../kernel/model/consequence';
import { creatureEntry, type Entry, entryKey, keyOf } from '../../kernel/model/entry';
import { refuse } from '../../kernel/refusal';
import type { Ruleset } from '../../kernel/rules/ruleset';
import type { World } from '../../kernel/rules/world';
import { baseName, comparable, listedUpTo, shortened } from '../../kernel/text';
import { newPlace } from '../order/order';
import { prepareAgainIfFinished } from '../players/showing';
import { refuseUnread } from '../sheets/fight-fields';
import {
  createCombatant,
  MAX_HP,
  readSheet,
  readSpell,
  sheetValues,
  spellValues,
} from '../sheets/sheets';
import { rollInitiative } from '../turns/initiative';

const MAX_PLACES = 2000;
/** What a long name gives up for the number of its copy. */
const NUMBER_ROOM = ' 99999'.length;

const copiesForm = form({
  count: whole('How many', 1, [1, 200]),
  shareInitiative: toggle('Copies share one initiative roll', true),
  rollHp: toggle('Roll hit points for each'),
});

/** Adds to the end of an order, with no count yet. */
export function addToOrder(
  draft: Draft,
  encounterId: string,
  ids: string[],
  group: string | null,
): void {
  const { order } = draft.document('encounter', encounterId);
  if (order.filter(({ vacated }) => !vacated).length + ids.length > MAX_PLACES) {
    refuse('unavailable', `An encounter holds ${MAX_PLACES} combatants at most.`, 'count');
  }
  const places = ids.map((id) => newPlace(id, group));
  draft.patch('encounter', encounterId, { order: [...order, ...places] });
}

/** Whoever joins a fight under way rolls initiative at once. */
export function announceJoining(draft: Draft, ids: readonly string[]): Consequence[] {
  const names = ids.map((id) => draft.name(id));
  const who = listedUpTo(4, names);
  draft.log({ text: `${who} ${ids.length > 1 ? 'join' : 'joins'} the encounter.` });
  return draft.isFighting ? rollInitiative(draft) : [];
}

function namesInUse(world: World): Set<string> {
  const sheets = [...world.state.sheet].filter(
    ([id, { side }]) => side === 'party' || world.isPresent(id),
  );
  return new Set(sheets.map(([, { name }]) => comparable(name)));
}

/** Numbers copies on from the highest ever given here, so that no number comes back. */
export function copyNames(draft: Draft, name: string, count: number): string[] {
  const stem = shortened(name, MAX_NAME - NUMBER_ROOM);
  const key = comparable(stem);
  const taken = namesInUse(draft);
  const { copies } = draft.encounter;
  let last = copies.find((entry) => entry.name === key)?.last ?? 0;
  const isTaken = taken.has(comparable(name));
  if (count === 1 && last === 0 && !isTaken) return [name];

  if (isTaken) last = Math.max(last, 1);
  const names: string[] = [];
  while (names.length < count) {
    last += 1;
    if (!taken.has(`${key} ${last}`)) names.push(`${stem} ${last}`);
  }
  const others = copies.filter((entry) => entry.name !== key);
  draft.patchEncounter({ copies: [...others, { name: key, last }] });
  return names;
}

type Template = Pick<Entry, 'values' | 'spells'> & Partial<Pick<Sheet, 'portraitId'>>;

export function entryOf(ruleset: Ruleset, sheet: Sheet): Entry {
  return creatureEntry(
    { ...sheetValues(sheet), name: baseName(sheet.name) },
    sheet.spells.map((spell) => spellValues(ruleset, spell)),
  );
}

/** `from` is a combatant's id or a starter creature's name. */
function templateOf(world: World, from: string): Template {
  const starter = world.ruleset.starters.find(
    (entry) => entryKey(entry) === keyOf('creature', from),
  );
  if (starter) return starter;
  const sheet = world.sheet(from);
  return { ...entryOf(world.ruleset, sheet), portraitId: sheet.portraitId };
}

function rolledHitPoints(draft: Draft, { hitDice, maxHp }: Sheet): number {
  const formula = formulaSchema.safeParse(hitDice).data;
  if (!formula) return maxHp;
  const total = sidesOf(formula.dice).reduce(
    (sum, sides) => sum + draft.rollDie(sides),
    formula.bonus,
  );
  return Math.min(MAX_HP, Math.max(1, total));
}

/** `typed` wins over the template's own values. */
export function sheetFrom(draft: Draft, template: Template, typed: Values): Sheet {
  return {
    ...readSheet(draft.ruleset, { ...template.values, ...typed }),
    kind: 'creature',
    spells: template.spells.map((values) => ({
      ...readSpell(draft.ruleset, values),
      id: draft.newId('spell'),
    })),
    portraitId: template.portraitId ?? null,
  };
}

export function addCombatants(
  draft: Draft,
  request: { values: Values; kind?: Sheet['kind']; from?: string; spells?: Values[] },
): Consequence[] {
  const { kind = 'creature', from } = request;
  const template: Template =
    from === undefined ? { values: {}, spells: request.spells ?? [] } : templateOf(draft, from);
  const sheet: Sheet = { ...sheetFrom(draft, template, request.values), kind };
  if (from === undefined && !request.spells) refuseUnread(draft.ruleset, sheet.stats);
  if (kind === 'hazard') sheet.side = 'foes';
  if (sheet.side === 'foes') prepareAgainIfFinished(draft);
  const { count, shareInitiative, rollHp } = copiesForm.read(request.values);

  const ids = copyNames(draft, sheet.name, count).map((name) =>
    createCombatant(draft, {
      ...sheet,
      name,
      maxHp: rollHp ? rolledHitPoints(draft, sheet) : sheet.maxHp,
    }),
  );
  const group = shareInitiative && count > 1 ? draft.newId('group') : null;
  for (const [encounterId, { status }] of [...draft.state.encounter]) {
    const isOpen = encounterId === draft.campaign.encounterId;
    // A new party member is expected in the fights that are still to come.
    if (isOpen || (sheet.side === 'party' && status === 'prepared')) {
      addToOrder(draft, encounterId, ids, group);
    }
  }
  return announceJoining(draft, ids);
}

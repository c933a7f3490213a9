import { ACTION_LIST, type ActionSpec } from '../../../shared/app/contract/actions';
import type { Command } from '../../../shared/app/contract/commands';
import type { DetailsView, RowView } from '../../../shared/app/contract/views';
import type { Result } from '../../../shared/kernel/refusal';
import { capitalised, listed } from '../../../shared/kernel/text';
import { matching, type PickerItem } from '../../ui/picker';
import { libraryOptions } from '../library/actions';
import { request, send, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { act, offersOf, takeOffer, withDetails } from './offers';
import { perform } from './perform';
import {
  completions,
  harmCommand,
  readCopies,
  readEffect,
  readNames,
  readRecurring,
} from './phrases';

/** Does the work of the palette, which stays open to show a refusal. */
type Submit = (work: () => Promise<Result>) => Promise<boolean>;
type Reader = (words: string, submit: Submit) => Omit<PickerItem, 'id'> | null;

function namesOf(rows: readonly RowView[]): string {
  return listed(rows.map(({ name }) => name));
}

/** Splits "gob2 7" into whom and what. With no name, it is the selection. */
function splitLast(words: string): { rows: RowView[]; last: string } {
  const [, names = '', last = ''] =
    /^(?:(.*)\s)?(\S+)$/.exec(words.replace(/\s*([+−-])\s+/g, '$1')) ?? [];
  return { rows: names.trim() ? readNames(names, ui.rows) : ui.selection, last };
}

function splitFirst(words: string): { rows: RowView[]; rest: string } {
  const [first = '', ...rest] = words.split(/\s+/);
  return { rows: readNames(first, ui.rows), rest: rest.join(' ') };
}

function harm(kind: 'damage' | 'healing'): Reader {
  return (words, submit) => {
    // "gob2 12 fire" ends with the damage's type.
    const [, lead = words, type = ''] = /^(.*\d)((?: +\p{L}+)+)$/u.exec(words) ?? [];
    const { rows, last } = splitLast(lead);
    if (rows.length === 0 || !/\d/.test(last)) return null;
    return {
      label: `${last}${type} ${kind} to ${namesOf(rows)}`,
      pick: () => submit(() => send(harmCommand(kind, last + type, rows))),
    };
  };
}

function castByName(caster: DetailsView, spellName: string, targets: RowView[]): void {
  const [offer] = matching(spellName, offersOf(caster, 'spell'), ({ label }) => label);
  // With no "at", the last word may be the target.
  const { rest, last } = /^(?<rest>.*)\s(?<last>\S+)$/.exec(spellName)?.groups ?? {};
  const named = readNames(last ?? '', ui.rows);
  if (!offer && rest && targets.length === 0 && named.length > 0)
    return castByName(caster, rest, named);
  const needsMore = offer?.fields?.some(({ key }) => key === 'targets') !== true;
  const values = { targets: targets.map(({ id }) => id) };
  if (!offer) ui.notify(`${caster.name} has no spell like “${spellName}”.`);
  else if (targets.length === 0 || offer.blocked || needsMore) takeOffer(offer, values);
  else void ui.report(act(offer, values));
}

const READERS: [verbs: string[], read: Reader][] = [
  [['dmg', 'damage', 'd'], harm('damage')],
  [['heal', 'h'], harm('healing')],
  [
    ['roll', 'r'],
    (formula, submit) => ({
      label: `Roll ${formula}`,
      pick: async () =>
        (await submit(() => send({ type: 'roll', formula }))) &&
        ui.notify(session.view?.log[0]?.text ?? ''),
    }),
  ],
  [
    ['init', 'initiative', 'i'],
    (words, submit) => {
      const {
        rows: [row],
        last: initiative,
      } = splitLast(words);
      if (!row || !/\d/.test(initiative)) return null;
      const command = { type: 'setInitiative', id: row.id, initiative } as const;
      return {
        label: `Initiative ${initiative} for ${row.name}`,
        pick: () => submit(() => send(command)),
      };
    },
  ],
  [
    ['add', 'a'],
    (words, submit) => {
      const creatures = libraryOptions('creature');
      const { count, name } = readCopies(words, creatures);
      const [known] = completions(name, creatures);
      const values = { count, name: known?.label ?? name };
      return {
        label: `Add ${count} × ${values.name}`,
        pick: () =>
          submit(() =>
            known
              ? request('addFromLibrary', { key: known.id, values })
              : send({ type: 'addCombatants', values }),
          ),
      };
    },
  ],
  [
    ['effect', 'condition', 'cond', 'e'],
    (words, submit) => {
      const { rows, rest } = splitFirst(words);
      const { name: typed, timing } = readEffect(rest);
      if (rows.length === 0 || typed === '') return null;
      const name =
        completions(typed, session.ruleset?.conditions ?? [])[0]?.label ?? capitalised(typed);
      const recurring = readRecurring(
        rest,
        session.ruleset?.damageWords ?? [],
        session.ruleset?.conditions,
      );
      const command: Command = {
        type: 'addEffect',
        ids: rows.map(({ id }) => id),
        values: recurring?.values ?? { name, ...timing },
      };
      return {
        label: `${recurring?.words ?? name} on ${namesOf(rows)}`,
        pick: () => submit(() => send(command)),
      };
    },
  ],
  [
    ['cast', 'c'],
    (words) => {
      const {
        rows: [caster],
        rest,
      } = splitFirst(words);
      const [spell = '', names = ''] = rest.split(/\s+(?:at|on)\s+/i);
      if (!caster || spell === '') return null;
      const targets = readNames(names, ui.rows);
      const pick = (): void => {
        ui.closeDialog();
        void withDetails(caster.id, (details) => castByName(details, spell, targets));
      };
      return {
        label: `${caster.name} casts “${spell}”${targets.length > 0 ? ` on ${namesOf(targets)}` : ''}`,
        pick,
      };
    },
  ],
];

/** So that an empty palette opens on what a fight needs, and not on closing the campaign. */
const FIGHT_FIRST = ACTION_LIST.toSorted(
  ([, first], [, second]) => Number(isOfFight(second)) - Number(isOfFight(first)),
);

function isOfFight({ menu }: ActionSpec): boolean {
  return menu === 'Fight' || menu === 'Combatant';
}

function actionItems(rows: RowView[] = []): PickerItem[] {
  return FIGHT_FIRST.filter(
    ([id, { menu }]) => id !== 'palette' && (rows.length === 0 || menu === 'Combatant'),
  ).map(([id, { label, keys, menu, needs }]) => ({
    id,
    label: menu === 'View' && id !== 'theme' ? `Go to ${label}` : label,
    detail: rows.length > 0 ? namesOf(rows) : undefined,
    keys,
    pick() {
      ui.closeDialog();
      if (rows.length > 0) {
        if (needs && !ui.shows(needs)) ui.screen = 'fight';
        ui.select(...rows.map((row) => row.id));
      }
      perform(id);
    },
  }));
}

function offerItems(): PickerItem[] {
  const offers = [
    ...(ui.details?.offers ?? []),
    ...(session.view?.duels.flatMap((duel) => duel.offers) ?? []),
  ];
  return offers.map((offer) => ({
    id: `${offer.actorId} ${offer.id}`,
    label: `${offer.actorName}: ${offer.label}`,
    warning: offer.blocked,
    pick: () => takeOffer(offer),
  }));
}

/** A phrase with arguments first, then actions by name, then an action on someone named. */
export function paletteItems(typed: string, submit: Submit): PickerItem[] {
  const [verb = '', ...rest] = typed.trim().split(/\s+/);
  const words = rest.join(' ');
  const byLabel = (text: string, items: PickerItem[]): PickerItem[] =>
    matching(text, items, ({ label }) => label);

  const read = READERS.find(([verbs]) => verbs.includes(verb.toLowerCase()))?.[1];
  const phrase = words && read?.(words, submit);
  const named = byLabel(typed, [...actionItems(), ...offerItems()]);
  const rows = readNames(words, ui.rows);
  const aimed = rows.length > 0 ? byLabel(verb, actionItems(rows)) : [];

  const isExact = named[0]?.label.toLowerCase().startsWith(typed.trim().toLowerCase());
  const phrases = phrase ? [{ ...phrase, id: 'phrase' }] : [];
  const others = aimed.map((item) => ({ ...item, id: `aimed ${item.id}` }));
  return isExact ? [...named, ...phrases, ...others] : [...phrases, ...others, ...named];
}

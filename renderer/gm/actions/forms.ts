import type { Command } from '../../../shared/app/contract/commands';
import type { DetailsView, RowView, SpellView } from '../../../shared/app/contract/views';
import type { MapView } from '../../../shared/features/board/view';
import type { EffectView } from '../../../shared/features/effects/view';
import type { EncounterView } from '../../../shared/features/encounters/view';
import { mapForm } from '../../../shared/features/map/layout';
import type { Field, Values } from '../../../shared/kernel/forms/field';
import {
  form,
  type Input,
  labelled,
  many,
  MAX_NOTES,
  name,
  one,
  optionalWhole,
  text,
  whole,
} from '../../../shared/kernel/forms/form';
import { resultOf } from '../../../shared/kernel/refusal';
import { chosenIds } from '../../../shared/kernel/rules/questions';
import { lossOnResizing } from '../map/resizing';
import type { FormRequest } from '../state/dialog';
import { send, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

// The dialogs that are nothing more than a form and a command.

function open(request: FormRequest, type: 'form' | 'spell' = 'form'): void {
  if (session.view?.question) ui.pointAtQuestion();
  else ui.dialog = { type, form: request };
}

/** Asks for one value. `key` is the command's own name for it, so a refusal finds the field. */
function prompt(
  heading: Pick<FormRequest, 'title' | 'confirm' | 'subtitle'>,
  key: string,
  input: Input<unknown>,
  initial: string | number | null,
  command: (typed: string) => Command,
): void {
  const submit: FormRequest['submit'] = (values) => {
    const typed = values[key];
    return send(command(typeof typed === 'object' ? '' : String(typed)));
  };
  open({ ...heading, fields: [input(key)], values: { [key]: initial }, submit });
}

export function renameCampaign(): void {
  const heading = { title: 'Rename the campaign', confirm: 'Rename' };
  prompt(heading, 'name', name(), session.view?.name ?? '', (name) => ({
    type: 'renameCampaign',
    name,
  }));
}

export function newEncounter(): void {
  const heading = {
    title: 'New encounter',
    subtitle: 'The party is in it from the start',
    confirm: 'Create',
  };
  prompt(heading, 'name', name(), '', (name) => {
    ui.screen = 'fight';
    return { type: 'addEncounter', name };
  });
}

export function editEncounter({ id, name: current, notes }: EncounterView): void {
  open({
    title: 'Name and notes',
    fields: form({
      name: name(),
      notes: text('Notes', {
        maxLength: MAX_NOTES,
        hint: 'For you alone. They show on the Fight screen',
      }),
    }).fields,
    values: { name: current, notes },
    confirm: 'Save',
    submit: (values) =>
      send({ type: 'renameEncounter', id, name: String(values.name), notes: String(values.notes) }),
  });
}

export function startWithSurprise(): void {
  const options = ui.rows
    .filter(({ kind, health }) => kind === 'creature' && health !== 'dead')
    .map(({ id, name, side }) => ({
      id,
      label: name,
      group: side === 'party' ? 'The party' : 'All foes',
    }));
  open({
    title: 'Surprise round',
    subtitle: 'Those who are surprised sit the first round out',
    fields: form({ surprisedIds: many('Surprised', options) }).fields,
    confirm: 'Start fight',
    submit: (values) => send({ type: 'startFight', surprisedIds: chosenIds(values.surprisedIds) }),
  });
}

export function passTime(): void {
  const units = labelled({ hours: 'Hours', minutes: 'Minutes', days: 'Days' });
  open({
    title: 'Let time pass',
    subtitle: 'Effects end as their time runs out',
    fields: form({ length: whole('How long', 1, [1, 9999]), unit: one('Unit', units) }).fields,
    confirm: 'Pass',
    submit: (values) => send({ type: 'passTime', length: 1, unit: 'hours', ...values }),
  });
}

export function setInitiative({ id, name, initiative: current }: RowView): void {
  const input = optionalWhole('Initiative', [-999, 999]);
  prompt({ title: name, confirm: 'Set' }, 'initiative', input, current, (initiative) => ({
    type: 'setInitiative',
    id,
    initiative,
  }));
}

export function retimeEffect({ id: effectId, name }: EffectView): void {
  const input = optionalWhole('Rounds left', [1, 9999]);
  prompt({ title: name, confirm: 'Set' }, 'rounds', input, null, (rounds) => ({
    type: 'retimeEffect',
    effectId,
    rounds,
  }));
}

function sheetFields(kind: DetailsView['kind']): Field[] {
  const fields = session.ruleset?.sheetFields ?? [];
  const ofHazards = ['name', 'initiativeBonus', 'hidden', 'notes'];
  return kind === 'creature' ? fields : fields.filter(({ key }) => ofHazards.includes(key));
}

export function newSheet(values: Values): void {
  open({
    title: values.side === 'party' ? 'New party member' : 'New combatant',
    subtitle: 'Only the name is needed. Spells are added once the sheet exists.',
    fields: sheetFields('creature'),
    values,
    confirm: 'Add',
    wide: true,
    submit: (typed) => ui.selectingNewcomers(send({ type: 'addCombatants', values: typed })),
  });
}

export function editSheet({ id, name, kind, values }: DetailsView): void {
  const submit: FormRequest['submit'] = (typed) => send({ type: 'editSheet', id, values: typed });
  open({
    title: `${name}’s sheet`,
    fields: sheetFields(kind),
    values,
    confirm: 'Save',
    wide: true,
    submit,
  });
}

export function editSpell({ id, name }: DetailsView, spell?: SpellView): void {
  const which = spell ? { spellId: spell.id } : {};
  open(
    {
      title: spell ? spell.name : `A new spell for ${name}`,
      subtitle: 'A name is enough to start with. What else you fill in applies itself.',
      fields: session.ruleset?.spellFields ?? [],
      values: spell?.values ?? {},
      confirm: 'Save',
      wide: true,
      submit: (values) => send({ type: 'saveSpell', id, values, ...which }),
      ...(spell
        ? {
            remove: {
              label: 'Remove the spell',
              run: () => send({ type: 'removeSpell', id, spellId: spell.id }),
            },
          }
        : { again: 'Save and add another' }),
    },
    'spell',
  );
}

/** The field that makes a spell an ability, in a game that has one. */
export function usesField(): Field | undefined {
  return session.ruleset?.spellFields.find(({ key }) => key === 'uses');
}

export function newAbility({ id, name }: DetailsView): void {
  const uses = usesField();
  const fields = session.ruleset?.spellFields ?? [];
  open(
    {
      title: `A new ability for ${name}`,
      subtitle: 'It is kept among the spells, has uses a day, and draws on no pool.',
      fields: fields.map((field) => (field === uses ? { ...field, section: undefined } : field)),
      values: { uses: 1 },
      confirm: 'Save',
      wide: true,
      submit: (values) => send({ type: 'saveSpell', id, values }),
    },
    'spell',
  );
}

export function setUpMap(map: MapView): void {
  const { width, height, asksFirst } = map;
  ui.dialog = {
    type: 'form',
    form: {
      title: 'Set up the map',
      subtitle: 'A square is 5 ft',
      fields: mapForm.fields.filter(({ section }) => !section),
      values: { width, height, asksFirst },
      confirm: 'Save',
      submit: (values) => send({ type: 'setMap', values }),
      preview: async (values) => resultOf(() => lossOnResizing(map, mapForm.read(values))),
      remove: { label: 'Remove the map', run: () => send({ type: 'removeMap' }) },
    },
  };
}

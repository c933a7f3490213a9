import { MOST_RUNS, MOST_SEED } from '../../../shared/features/rehearsal/limits';
import { initialValues, type Values } from '../../../shared/kernel/forms/field';
import { request } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';
import { rehearsing } from './rehearsing.svelte';

/** A place past the last makes a new variant, which starts out as the first. */
export async function editVariant(place: number): Promise<void> {
  const { encounterId, variants } = rehearsing;
  const reply = request('rehearsalFields', { encounterId: encounterId ?? '' });
  await ui.report(reply);
  const result = await reply;
  if (!result.ok) return;
  const usual = initialValues(result.value);
  // What is left alone follows the campaign, when that changes.
  const changedIn = (values: Values): Values =>
    Object.fromEntries(
      Object.entries(values).filter(([key, value]) => String(value) !== String(usual[key])),
    );
  const isNew = place === variants.length;
  ui.dialog = {
    type: 'form',
    form: {
      title: isNew ? 'A variant' : 'Change the variant',
      subtitle: 'How many of each foe, and how it is played. The campaign stays as it is.',
      fields: result.value,
      values: variants[isNew ? 0 : place]?.values ?? {},
      confirm: 'Rehearse',
      wide: true,
      submit: (values) => rehearsing.put(place, changedIn(values)),
    },
  };
}

export function editRuns(): void {
  const { runs, seed } = rehearsing;
  ui.dialog = {
    type: 'form',
    form: {
      title: 'Runs and seed',
      fields: [
        {
          kind: 'number',
          key: 'runs',
          label: 'Runs',
          initial: runs,
          min: 1,
          max: MOST_RUNS,
          hint: 'Four times as many halve the margin of error',
        },
        {
          kind: 'number',
          key: 'seed',
          label: 'Seed',
          initial: seed,
          min: 0,
          max: MOST_SEED,
          hint: 'The same seed rolls the same dice',
        },
      ],
      confirm: 'Rehearse',
      submit: (values) =>
        rehearsing.startAfresh(String(values.runs ?? runs), String(values.seed ?? seed)),
    },
  };
}

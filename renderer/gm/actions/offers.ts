import type { DetailsView, OfferView } from '../../../shared/app/contract/views';
import type { Field, Json, Values } from '../../../shared/kernel/forms/field';
import type { Result } from '../../../shared/kernel/refusal';
import { type AreaShape, NOBODY } from '../../../shared/kernel/rules/offer';
import { chosenIds } from '../../../shared/kernel/rules/questions';
import { aim } from '../state/aim.svelte';
import type { FormRequest } from '../state/dialog';
import { request, send, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

/** A form with more than this gets a wide dialog. */
const FEW_FIELDS = 8;

const VERBS: Partial<Record<OfferView['kind'], string>> = {
  spell: 'Cast',
  attack: 'Attack',
  ability: 'Use',
};

/** Of the values that a selection suggests, those that this form has a place for. */
function fitting(fields: readonly Field[], values: Values): Values {
  const kept = fields.flatMap((field): [string, Json][] => {
    const value = values[field.key];
    if (value === undefined) return [];
    if (field.kind !== 'one' && field.kind !== 'many') return [[field.key, value]];
    const ids = chosenIds(value).filter((id) => field.options.some((option) => option.id === id));
    return field.kind === 'many'
      ? [[field.key, ids]]
      : ids.slice(0, 1).map((id) => [field.key, id]);
  });
  return Object.fromEntries(kept);
}

export function act({ actorId, id, blocked }: OfferView, values: Values): Promise<Result> {
  const aimed =
    ui.template.length > 0 ? { template: ui.template, origin: ui.origin, ...values } : values;
  return send({ type: 'act', id: actorId, offerId: id, values: aimed, force: blocked !== null });
}

/** The form comes back as it was left, with those whom the area caught as its targets. */
function aimOnMap(offer: OfferView, form: FormRequest, area: AreaShape, values: Values): void {
  ui.closeDialog();
  ui.showsMap = true;
  aim.wanted = {
    area,
    casterId: offer.actorId,
    name: offer.label,
    done(aimed) {
      aim.wanted = null;
      const caught = aimed && {
        ...fitting(form.fields, { targets: aimed.ids.length > 0 ? aimed.ids : [NOBODY] }),
        template: aimed.squares,
        origin: aimed.origin,
      };
      ui.dialog = { type: 'form', form: { ...form, values: { ...values, ...caught } } };
    },
  };
}

/** Acts at once if there is nothing to ask and nothing to warn of. */
export function takeOffer(offer: OfferView, values: Values = {}): void {
  const { kind, label, detail, blocked, fields, actorName } = offer;
  if (fields === null) {
    void withDetails(offer.actorId, ({ offers }) => {
      const whole = offers.find(({ id }) => id === offer.id);
      if (whole) takeOffer(whole, values);
    });
    return;
  }
  ui.closeDialog();
  // The next key is for what they readied.
  if (offer.id === 'act-on-ready') ui.select(offer.actorId);
  if (session.view?.question) {
    ui.pointAtQuestion();
  } else if (fields.length === 0 && !blocked) {
    void ui.report(act(offer, {}));
  } else {
    const confirm = blocked ? 'Allow it anyway' : (VERBS[kind] ?? 'Confirm');
    const submit = (typed: Values): Promise<Result> => act(offer, typed);
    const form = {
      title: fields.some(({ key }) => key === 'routine')
        ? `${actorName} attacks`
        : `${actorName}: ${label}`,
      // An attack's form can change to another routine, and its preview has the numbers.
      subtitle: kind === 'attack' && fields.some(({ key }) => key === 'routine') ? '' : detail,
      warning: blocked,
      fields,
      values: fitting(fields, values),
      confirm,
      submit,
      wide: fields.length > FEW_FIELDS,
    };
    const preview: FormRequest['preview'] = (typed) =>
      request('preview', { id: offer.actorId, offerId: offer.id, values: typed });
    const whole: FormRequest = { ...form, preview };
    if (session.view?.map?.tokens.length && ui.shows('order'))
      whole.aim = (area, typed) => aimOnMap(offer, whole, area, typed);
    ui.dialog = { type: 'form', form: whole };
  }
}

/** Fetched afresh, because a key can come before the side panel has caught up. */
export async function withDetails(id: string, use: (details: DetailsView) => void): Promise<void> {
  const result = await request('details', { id });
  if (result.ok) use(result.value);
  else ui.notify(result.refusal.message);
}

export function offersOf({ offers }: DetailsView, kind: OfferView['kind']): OfferView[] {
  return offers.filter((offer) => offer.kind === kind);
}

function whyNoSpells(caster: DetailsView): string {
  const { id, name, spells } = caster;
  if (spells.length === 0)
    return `${name} has no spells yet. Close this and press L to add one from the library.`;
  return session.view?.rows.some((row) => row.id === id)
    ? `${name} has no such spell. Close this and press L to add one from the library.`
    : `${name} sits this encounter out. Close this and press Join the encounter, on the Party screen.`;
}

function showSpells(caster: DetailsView, values: Values): void {
  ui.dialog = {
    type: 'offers',
    title: `${caster.name} casts`,
    empty: whyNoSpells(caster),
    offers: offersOf(caster, 'spell'),
    values,
  };
}

/** In the fight, whoever is up casts at a template's targets, or at someone who has no spells. */
export function cast(selected: DetailsView): void {
  const activeId = ui.aimerId ?? session.view?.rows.find(({ active }) => active)?.id;
  const castsOwn = !ui.aimerId && (selected.spells.length > 0 || activeId === selected.id);
  if (castsOwn || !activeId || !ui.shows('order') || ui.isAimedAtNobody) {
    showSpells(selected, {});
    return;
  }
  const targets = ui.selection.filter(
    ({ health, kind }) => health !== 'dead' && kind === 'creature',
  );
  void withDetails(activeId, (active) =>
    showSpells(active.spells.length > 0 ? active : selected, {
      targets: targets.map(({ id }) => id),
    }),
  );
}

export function ready(details: DetailsView): void {
  const readied = details.offers.find(({ id }) => id === 'act-on-ready');
  const offers = readied ? [readied] : offersOf(details, 'ready');
  const [only, another] = offers;
  if (!only) ui.notify('Readying needs a fight under way, and someone who is not waiting.');
  else if (!another) takeOffer(only);
  else
    ui.dialog = {
      type: 'offers',
      title: `${details.name} readies`,
      empty: 'Nothing matches.',
      offers,
      values: {},
    };
}

export function wait({ offers }: DetailsView): void {
  const offer = offers.find(({ id }) => id === 'delay' || id === 'step-in');
  if (offer) takeOffer(offer);
  else ui.notify('Only a creature in a fight under way can wait.');
}

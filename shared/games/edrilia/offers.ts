import type { Option } from '../../kernel/forms/field';
import { form, one } from '../../kernel/forms/form';
import { logLine } from '../../kernel/model/consequence';
import { offer, type Offer, offerWith, opponentOptions } from '../../kernel/rules/offer';
import type { World } from '../../kernel/rules/world';
import { describedCastOffer, timingBlock } from './casting/cast-offer';
import { type Cast, casterContext, toCaster } from './casting/context';
import { conversionOffers } from './casting/spontaneous';
import { causesIn, strain, surroundingsInputs } from './casting/strain';
import { isDying, stabilise } from './sheet/dying';
import { maneuverOffers } from './combat/maneuver-offers';
import { standingOffers } from './combat/standing-up';
import { copyingOffers } from './downtime/copying';
import { experienceOffers } from './downtime/experience';
import { preparationOffers } from './downtime/preparation';
import { scoreLossOffer } from './downtime/recovery';
import { ritualOffers } from './downtime/rituals';
import { concentrationOffers } from './casting/concentration';
import { breakingOffers } from './combat/breaking-free';
import { buttonOffers } from './combat/effect-buttons';

function midCastOffers(world: World, id: string, { spell, held }: Cast): Offer[] {
  const release = offer(
    {
      id: 'release',
      kind: 'turn',
      label: `Let ${spell.name} land`,
      detail: 'Enter any damage first',
      urgent: true,
      isRuling: true,
    },
    () => [toCaster(id, { type: 'release' })],
  );
  return [
    ...(held ? [release] : []),
    offerWith(
      { id: 'distract', kind: 'turn', label: 'Distract', isRuling: true },
      form(surroundingsInputs()),
      (values) => strain(world, id, ...causesIn(values)),
    ),
    offer({ id: 'give-up', kind: 'turn', label: `Give up ${spell.name}` }, () => [
      toCaster(id, { type: 'giveUp' }),
    ]),
  ];
}

function counterspellOffers(world: World, id: string): Offer[] {
  const hasSpells = (other: string): boolean => world.sheet(other).spells.length > 0;
  const others = opponentOptions(world, id);
  if (!hasSpells(id) || others.length === 0) return [];
  // Those without spells are listed too, or a player could tell who has any.
  const isFriend = (other: string): boolean => world.sheet(other).side === world.sheet(id).side;
  const rank = (option: Option): number =>
    (isFriend(option.id) ? 2 : 0) + Number(!hasSpells(option.id));
  const likeliestFirst = others.toSorted((first, second) => rank(first) - rank(second));
  const inputs = form({ opponent: one('Against', likeliestFirst) });
  const blocked = timingBlock(world, id, false);
  return [
    offerWith(
      { id: 'counterspell', kind: 'ready', label: 'Ready a counterspell', blocked },
      inputs,
      ({ opponent }) => [toCaster(id, { type: 'ready', opponentId: opponent })],
    ),
  ];
}

export function prompts(world: World, id: string): Offer[] {
  const { cast } = casterContext(world, id);
  return [
    ...standingOffers(world, id),
    ...(cast ? midCastOffers(world, id, cast) : []),
    ...(world.isFighting ? [] : preparationOffers(world, id)),
    ...concentrationOffers(world, id),
  ];
}

export function offers(world: World, id: string): Offer[] {
  const { cast } = casterContext(world, id);
  const firstAid = offer(
    { id: 'stabilise', label: 'Stabilise', detail: 'First aid has worked' },
    () => [stabilise(world, id), logLine(`${world.name(id)} is stabilised.`)],
  );
  return [
    ...world.sheet(id).spells.map((spell) => describedCastOffer(world, id, spell)),
    ...conversionOffers(world, id),
    ...maneuverOffers(world, id),
    ...standingOffers(world, id),
    ...(cast ? midCastOffers(world, id, cast) : []),
    ...counterspellOffers(world, id),
    ...preparationOffers(world, id),
    ...ritualOffers(world, id),
    ...copyingOffers(world, id),
    ...(isDying(world, id) ? [firstAid] : []),
    scoreLossOffer(world, id),
    ...experienceOffers(world, id),
    ...breakingOffers(world, id),
    ...concentrationOffers(world, id),
    ...buttonOffers(world, id),
  ];
}

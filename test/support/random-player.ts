import { seatForm } from '../../shared/app/seats/offers';
import { straightPath } from '../../shared/features/map/movement';
import { sidesOf } from '../../shared/kernel/dice/notation';
import { RandomGm } from './random-gm';

/** Taps what a phone shows. */
export class RandomPlayer extends RandomGm {
  /** Gives null if the phone has nothing to tap. `forms` are those that it asked for on the way. */
  tap(world, view, forms = []) {
    const { question, offers, mover, canEndTurn, character } = view;
    if (question?.kind === 'choice') {
      const [choice, values] = [this.pick(question.options).id, this.values(question.fields)];
      return { type: 'answer', questionId: question.id, choice, values };
    }
    if (question) {
      const rolls = question.rolls.map(({ dice }) => ({
        faces: sidesOf(dice).map((sides) => (this.chance(0.5) ? this.rollDie(sides) : null)),
      }));
      return { type: 'rollFor', questionId: question.id, id: character.id, rolls };
    }
    if (mover && this.chance(0.2)) {
      const to = { x: mover.x + this.between(-3, 3), y: mover.y + this.between(-3, 3) };
      return { type: 'moveToken', id: mover.id, steps: straightPath(mover, to).slice(1) };
    }
    const offer = this.pick(offers.filter(({ blocked }) => !blocked));
    if (canEndTurn && (!offer || this.chance(0.25))) return { type: 'nextTurn' };
    if (!offer) return null;
    const asked = { id: offer.actorId, offerId: offer.id, values: {} };
    const values = this.values(seatForm(world, character.id, asked).fields);
    forms.push(seatForm(world, character.id, { ...asked, values }));
    return { type: 'act', ...asked, values };
  }
}

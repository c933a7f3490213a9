import { randomUUID } from 'node:crypto';
import { DeltaWriter } from '../../shared/app/contract/delta';
import type { Stage, ToPhone } from '../../shared/app/contract/phones';
import type { SeatView } from '../../shared/app/contract/seat';

/** One connected phone, and what it has been sent. */
export class Guest {
  /** What it has shown. Null until it says hello. */
  link: string | null = null;
  token: string | null = null;
  private stage = '';
  private deltas = new DeltaWriter();
  /** Random, so that it never repeats, and says nothing of the steps that the players do not see. */
  private revision = randomUUID();
  /** The campaign's own revision as the view was last made. Null forces a new one. */
  private madeAt: number | null = null;

  constructor(
    readonly address: string,
    private readonly post: (json: string) => void,
  ) {}

  send(message: ToPhone): void {
    this.post(JSON.stringify(message));
  }

  showStage(stage: Stage): void {
    const json = JSON.stringify(stage);
    if (json === this.stage) return;
    [this.stage, this.deltas, this.madeAt] = [json, new DeltaWriter(), null];
    this.send({ type: 'stage', stage });
  }

  /** A step that changes nothing for this seat sends nothing, unless the table is waiting for it. */
  showView(view: SeatView, campaignRevision: number): void {
    const delta = this.deltas.write(view);
    const hasChanged = Object.keys(delta).length > 0;
    const isWaitedFor = view.question !== null || view.up !== null;
    const hasMovedOn =
      this.madeAt === null || (this.madeAt !== campaignRevision && (hasChanged || isWaitedFor));
    this.madeAt = campaignRevision;
    if (hasMovedOn) this.revision = randomUUID();
    if (hasMovedOn || hasChanged) this.send({ type: 'view', revision: this.revision, delta });
  }

  /** Whether a tap was made on the table as it is now. The view has to be up to date first. */
  isCurrent(revision: string): boolean {
    return revision === this.revision;
  }

  /** After its own step, so that the same message cannot count twice. */
  expire(): void {
    this.madeAt = null;
  }
}

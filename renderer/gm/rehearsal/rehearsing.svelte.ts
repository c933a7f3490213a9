import { USUAL_RUNS } from '../../../shared/features/rehearsal/limits';
import type { RehearsalNews, VariantNews } from '../../../shared/features/rehearsal/news';
import type { Values } from '../../../shared/kernel/forms/field';
import type { Result } from '../../../shared/kernel/refusal';
import { request, session } from '../state/session.svelte';
import { ui } from '../state/ui.svelte';

export interface Variant extends VariantNews {
  values: Values;
  title: string;
  /** It has had all its runs, or can have none. */
  isSettled: boolean;
}

function untried(values: Values, title = 'As it stands'): Variant {
  return { values, title, report: null, problem: null, logs: null, isSettled: false };
}

/** The rehearsal of this window. It goes on while the GM is on another screen. */
class Rehearsing {
  encounterId = $state<string | null>(null);
  isShown = $state(false);
  isRunning = $state(false);
  variants = $state.raw<Variant[]>([]);
  /** The one whose report is read. */
  chosen = $state(0);
  runs = $state(USUAL_RUNS);
  seed = $state(1);
  /** The campaign has changed since the figures were begun. */
  isStale = $state(false);
  private ticket = 0;
  /** The places of the variants that are being played. */
  private playing: number[] = [];

  /** The variants of an encounter are kept until another is rehearsed. */
  open(encounterId: string): void {
    [ui.screen, this.isShown] = ['encounters', true];
    if (encounterId === this.encounterId && !this.isStale) return;
    if (encounterId !== this.encounterId) [this.variants, this.chosen] = [[untried({})], 0];
    this.encounterId = encounterId;
    void ui.report(this.startAfresh());
  }

  async startAfresh(
    runs: number | string = this.runs,
    seed: number | string = this.seed,
  ): Promise<Result<unknown>> {
    const result = await this.play(
      this.variants.map(({ values, title }) => untried(values, title)),
      runs,
      seed,
    );
    if (result.ok) [this.runs, this.seed] = [Number(runs), Number(seed)];
    return result;
  }

  /** A place past the last adds one. */
  async put(place: number, values: Values): Promise<Result<unknown>> {
    const title = await request('checkVariant', { encounterId: this.encounterId ?? '', values });
    if (!title.ok) return title;
    this.chosen = place;
    return this.play(this.variants.toSpliced(place, 1, untried(values, title.value)));
  }

  remove(place: number): void {
    const others = this.variants.toSpliced(place, 1);
    this.chosen = Math.max(0, this.chosen - Number(place <= this.chosen));
    if (this.isRunning) void this.play(others);
    else this.variants = others;
  }

  stop(): void {
    if (this.isRunning) void request('stopRehearsal', {});
  }

  hear({ ticket, variants, isOver }: RehearsalNews): void {
    if (ticket !== this.ticket) return;
    this.isRunning = !isOver;
    this.variants = this.variants.map((variant, place) => {
      const news = variants[this.playing.indexOf(place)];
      const isSettled = isOver && (news?.problem !== null || news.report?.runs === this.runs);
      return news ? { ...variant, ...news, isSettled } : variant;
    });
  }

  /** For another campaign. */
  forget(): void {
    this.abandon();
    [this.encounterId, this.isShown, this.variants] = [null, false, []];
  }

  private abandon(): void {
    this.stop();
    this.ticket += 1;
    this.isRunning = false;
  }

  /** Figures that still hold are kept. */
  private async play(
    wanted: Variant[],
    runs: number | string = this.runs,
    seed: number | string = this.seed,
  ): Promise<Result<unknown>> {
    const variants = wanted.map((each) =>
      each.isSettled && !this.isStale ? each : untried(each.values, each.title),
    );
    const playing = variants.flatMap(({ isSettled }, place) => (isSettled ? [] : place));
    this.abandon();
    const before = this.variants;
    [this.variants, this.playing] = [variants, playing];
    if (playing.length === 0 || !session.view) return { ok: true, value: null };
    const [wasStale, ticket] = [this.isStale, this.ticket];
    [this.isRunning, this.isStale] = [true, false];
    const values = playing.map((place) => variants[place]?.values ?? {});
    const encounterId = this.encounterId ?? '';
    const result = await request('rehearse', {
      ticket,
      encounterId,
      variants: values,
      runs: Number(runs),
      seed: Number(seed),
    });
    if (!result.ok && ticket === this.ticket)
      [this.variants, this.isRunning, this.isStale] = [before, false, wasStale];
    return result;
  }
}

export const rehearsing = new Rehearsing();

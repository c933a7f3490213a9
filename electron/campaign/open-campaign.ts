import type { SeatView } from '../../shared/app/contract/seat';
import type { PlayerView } from '../../shared/app/contract/table';
import type { CampaignView } from '../../shared/app/contract/views';
import { type Actor, decide } from '../../shared/app/decide';
import { gameOf } from '../../shared/app/registry';
import { campaignView, combatantView } from '../../shared/app/views/campaign';
import { playerRow, playerView } from '../../shared/app/views/player';
import { characterView, seatView } from '../../shared/app/views/seat';
import { LOG_PAGE, logView, type LogView } from '../../shared/features/log/view';
import type { RollDie } from '../../shared/kernel/dice/roll';
import { memoised } from '../../shared/kernel/engine/memoised';
import { Reader } from '../../shared/kernel/engine/reader';
import type { LogEntry } from '../../shared/kernel/model/log';
import { ONLY, withImages } from '../../shared/kernel/model/state';
import { isRefused, refuse } from '../../shared/kernel/refusal';
import type { CampaignFile } from '../storage/campaign-file';
import { DAMAGED } from '../storage/failures';
import type { Image } from '../storage/journal';

/** How far back the players' few lines are looked for. */
const PLAYER_LOG_PAGES = 5;

/** A campaign in play. The state in memory moves only after the file has. */
export class OpenCampaign {
  world: Reader;
  /** Counts the steps, undos and redos that move play on. Those that leave a question open do not. */
  revision = 0;
  /** The last step, if the map decided something in it, with the dice that were rolled for it. */
  private mapped: { command: unknown; actor: Actor; faces: number[]; rulings: string[] } | null =
    null;

  private readonly views = new WeakMap<Reader, CampaignView>();
  private readonly combatantOf = memoised(combatantView);
  private readonly playerRowOf = memoised(playerRow);
  private readonly playerViews = new WeakMap<Reader, PlayerView>();
  private readonly characterOf = memoised(characterView);

  /** Takes the file over, and closes it if it cannot be read. */
  constructor(
    readonly file: CampaignFile,
    private readonly rollDie: RollDie,
  ) {
    try {
      const state = file.readState();
      const { rulesetId } = state.campaign.get(ONLY) ?? refuse('storage', DAMAGED);
      this.world = new Reader(state, gameOf(rulesetId).ruleset);
      this.checkView();
    } catch (error) {
      file.close();
      throw error;
    }
  }

  /** Gives what a player is told of their dice. */
  execute(command: unknown, actor: Actor = 'gm'): string[] {
    return this.play(command, actor, [], false);
  }

  /** Takes the last step again with the same dice, and stops to ask what the map decided. */
  overruleMap(): void {
    const { command, actor, faces } =
      this.mapped ?? refuse('unavailable', 'The map has decided nothing in the last step.');
    this.undo();
    this.play(command, actor, faces, true);
  }

  private play(
    command: unknown,
    actor: Actor,
    rolledBefore: readonly number[],
    asksFirst: boolean,
  ): string[] {
    const { ruleset, state } = this.world;
    const faces: number[] = [];
    const rollDie: RollDie = (sides) => {
      const face = rolledBefore[faces.length] ?? this.rollDie(sides);
      faces.push(face);
      return face;
    };
    const result = decide(ruleset, state, command, rollDie, { actor, asksFirst });
    if (!result.ok) refuse(result.refusal.code, result.refusal.message, result.refusal.field);
    const decision = result.value;
    if (decision.changes.length === 0 && decision.entries.length === 0) return [];
    this.file.commit(decision);
    const askedId = this.world.document('agenda').open?.id;
    this.world = new Reader(decision.state, ruleset);
    if (!askedId || askedId !== this.world.document('agenda').open?.id) this.revision += 1;
    const rulings = decision.mapRulings;
    this.mapped = rulings.length > 0 ? { command, actor, faces, rulings } : null;
    return decision.receipts;
  }

  /** These give the label of the step. */
  undo(): string {
    return this.travel('before');
  }

  redo(): string {
    return this.travel('after');
  }

  view(): CampaignView {
    const view = this.views.get(this.world) ?? {
      ...campaignView(this.world, this.combatantOf),
      ...this.file.journal.position(),
      log: this.log(),
      mapRulings: this.mapped?.rulings ?? [],
    };
    this.views.set(this.world, view);
    return view;
  }

  playerView(): PlayerView {
    const view =
      this.playerViews.get(this.world) ??
      playerView(this.world, (id) => this.entries(id, PLAYER_LOG_PAGES), this.playerRowOf);
    this.playerViews.set(this.world, view);
    return view;
  }

  seatView(seatId: string): SeatView {
    return seatView(this.world, seatId, this.playerView(), this.characterOf);
  }

  /** An encounter's log, newest first, read a page at a time. */
  *entries(encounterId: string, pages = Infinity): Generator<LogEntry> {
    let before: number | undefined = Number.MAX_SAFE_INTEGER;
    for (let page = 0; page < pages && before !== undefined; page += 1) {
      const rows = this.file.readLog(encounterId, before, LOG_PAGE);
      yield* rows.map(({ entry }) => entry);
      before = rows.at(-1)?.key;
    }
  }

  log(before = Number.MAX_SAFE_INTEGER): LogView[] {
    const rows = this.file.readLog(this.world.campaign.encounterId, before, LOG_PAGE);
    return rows.map(({ key, entry }) => logView(key, entry));
  }

  close(): void {
    this.file.close();
  }

  /** A damaged log, or documents that do not fit together, have to refuse the opening. */
  private checkView(): void {
    try {
      this.view();
    } catch (error) {
      if (isRefused(error) && error.refusal.code === 'storage') throw error;
      refuse('storage', DAMAGED);
    }
  }

  private travel(image: Image): string {
    const { ruleset, state } = this.world;
    const { label, changes } = this.file.journal.travel(image);
    this.world = new Reader(withImages(state, changes, image), ruleset);
    this.mapped = null;
    this.revision += 1;
    return label;
  }
}

import type { PlayerView } from '../../shared/app/contract/table';
import type { CampaignView } from '../../shared/app/contract/views';
import { decide } from '../../shared/app/decide';
import { gameOf } from '../../shared/app/registry';
import { campaignView, combatantView } from '../../shared/app/views/campaign';
import { playerRow, playerView } from '../../shared/app/views/player';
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
  /** The last step, if the map decided something in it, with the dice that were rolled for it. */
  private mapped: { command: unknown; faces: number[]; rulings: string[] } | null = null;

  private readonly views = new WeakMap<Reader, CampaignView>();
  private readonly combatantOf = memoised(combatantView);
  private readonly playerRowOf = memoised(playerRow);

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

  execute(command: unknown): void {
    this.play(command, [], false);
  }

  /** Takes the last step again with the same dice, and stops to ask what the map decided. */
  overruleMap(): void {
    const { command, faces } =
      this.mapped ?? refuse('unavailable', 'The map has decided nothing in the last step.');
    this.undo();
    this.play(command, faces, true);
  }

  private play(command: unknown, rolledBefore: readonly number[], asksFirst: boolean): void {
    const { ruleset, state } = this.world;
    const faces: number[] = [];
    const rollDie: RollDie = (sides) => {
      const face = rolledBefore[faces.length] ?? this.rollDie(sides);
      faces.push(face);
      return face;
    };
    const result = decide(ruleset, state, command, rollDie, { asksFirst });
    if (!result.ok) refuse(result.refusal.code, result.refusal.message, result.refusal.field);
    const decision = result.value;
    if (decision.changes.length === 0 && decision.entries.length === 0) return;
    this.file.commit(decision);
    this.world = new Reader(decision.state, ruleset);
    const rulings = decision.mapRulings;
    this.mapped = rulings.length > 0 ? { command, faces, rulings } : null;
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
    return playerView(this.world, (id) => this.entries(id, PLAYER_LOG_PAGES), this.playerRowOf);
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
    return label;
  }
}

import {
  type Allowance,
  picturesOnBoard,
  type TileOrder,
} from '../../shared/features/board/players-pictures';
import type { Reader } from '../../shared/kernel/engine/reader';
import { keepingLast } from '../../shared/kernel/once';
import { refusalFor } from '../../shared/kernel/refusal';
import type { CampaignStore } from '../campaign/campaign-store';
import type { Remote, Shell } from '../threads';
import { takingTurns } from '../turns';

/** Hands out the pictures that the players' view of a world names, and no others. */
export class PlayerPictures {
  /** Painted once, however many screens ask. */
  private readonly tiles = new Map<string, Promise<Uint8Array | undefined>>();
  private readonly inTurn = takingTurns();
  /** The last picture that the GM was told could not be painted. */
  private unpaintedId: string | null = null;

  private readonly allowanceIn = keepingLast((world: Reader): Allowance => {
    const { shownEncounterId: id } = world;
    const allowance = id === null ? new Map() : picturesOnBoard(world.asIfOpen(id));
    for (const tileId of this.tiles.keys()) if (!allowance.has(tileId)) this.tiles.delete(tileId);
    return allowance;
  });

  constructor(
    private readonly shell: Pick<Remote<Shell>, 'paintTile'>,
    private readonly store: CampaignStore,
    private readonly alert: (message: string) => void,
  ) {}

  async read(world: Reader, id: string): Promise<Uint8Array | undefined> {
    const order = this.allowanceIn(world).get(id);
    if (order === undefined) return undefined;
    if (order === null) return this.store.campaign.file.pictures.read(id);
    // In a run of quick moves, a tile can be out of date before its turn comes.
    const tile =
      this.tiles.get(id) ?? this.inTurn(() => (this.tiles.has(id) ? this.paint(order) : undefined));
    this.tiles.set(id, tile);
    const bytes = await tile;
    if (!bytes) this.tiles.delete(id);
    return bytes;
  }

  private async paint(order: TileOrder): Promise<Uint8Array | undefined> {
    const tile = await this.shell
      .paintTile(order)
      .catch((error: unknown) => ({ ok: false as const, refusal: refusalFor(error) }));
    if (tile.ok) return tile.value ?? undefined;
    const { imageId } = order.background;
    if (imageId !== this.unpaintedId)
      this.alert(`With fog on, the players see this map with no picture. ${tile.refusal.message}`);
    this.unpaintedId = imageId;
    return undefined;
  }
}

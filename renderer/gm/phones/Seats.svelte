<script lang="ts">
  import type { PhonesView } from '../../../shared/app/contract/phones';
  import type { PhoneRights } from '../../../shared/kernel/model/state';
  import Button from '../../ui/Button.svelte';
  import QrCode from '../../ui/QrCode.svelte';
  import { run } from '../actions/perform';
  import { request, session } from '../state/session.svelte';
  import { ui } from '../state/ui.svelte';
  import SeatRequest from './SeatRequest.svelte';

  interface Props {
    phones: PhonesView;
  }
  const { phones }: Props = $props();

  const RIGHTS: Record<PhoneRights, string> = { watch: 'Watch', roll: 'Roll', act: 'Roll and act' };
  const id = $props.id();
  const { invitation, isInvitationShown, requests, seats } = $derived(phones);
  const { view, players } = $derived(session);

  async function toggleInvitation(): Promise<void> {
    const isShown = !isInvitationShown;
    await ui.report(request('showInvitation', { isShown }));
    if (isShown && !players.isOpen)
      await ui.report(ui.announcing(request('showPlayers', { fullScreen: false })));
  }
</script>

<div class="columns">
  {#if invitation}
    <div class="stack">
      <QrCode code={invitation.code} />
      <a class="small" href={invitation.url} aria-label="Join link" draggable="false">
        {invitation.url}
      </a>
      <Button compact aria-pressed={isInvitationShown} onclick={toggleInvitation}>
        {isInvitationShown ? 'Take it off the player window' : 'Show it on the player window'}
      </Button>
    </div>
  {/if}
  <div class="stack">
    <h3 class="eyebrow">At the table</h3>
    <ul class="stack" aria-label="Seats" aria-live="polite">
      {#each requests as asking (asking.key)}
        <li class="asking"><SeatRequest request={asking} /></li>
      {/each}
      {#each seats as { key, characterName, who, isConnected } (key)}
        <li>
          <span>
            <b><bdi>{characterName}</bdi></b>
            <span class={['small', { isConnected }]}>
              {isConnected ? 'Connected' : 'Not connected'}
            </span>
            <br /><bdi class="muted small">{who}</bdi>
          </span>
          <Button
            compact
            once
            aria-label="Take {characterName}’s seat away"
            onclick={() => ui.report(request('endSeat', { key }))}
          >
            Take away
          </Button>
        </li>
      {/each}
      {#if requests.length + seats.length === 0}
        <li class="muted">
          {view?.party.length
            ? 'Nobody yet. Each player points a camera at the code and picks a character, and you let them in here.'
            : 'The party is empty. Add its members on the Party screen, and the phones will list them.'}
        </li>
      {/if}
    </ul>
    <span class="grow"></span>
    <div>
      <label class="muted small" for="{id}-rights">The players may</label>
      <select
        id="{id}-rights"
        value={view?.phoneRights}
        onchange={({ currentTarget }) =>
          run({ type: 'setPhoneRights', rights: currentTarget.value as PhoneRights })}
      >
        {#each Object.entries(RIGHTS) as [value, label] (value)}<option {value}>
            {label}
          </option>{/each}
      </select>
    </div>
    {#if view?.dice.party === 'auto' && view.phoneRights !== 'watch'}
      <p class="small cluster">
        The party’s dice are rolled for them, so no phone is asked.
        <Button compact onclick={() => run({ type: 'setDice', side: 'party', mode: 'ask' })}>
          Let them roll
        </Button>
      </p>
    {/if}
    <div class="cluster">
      <Button onclick={() => ui.report(request('newLink', {}))}>New link, and end all seats</Button>
      <Button onclick={() => ui.report(request('stopPhones', {}))}>Stop</Button>
    </div>
  </div>
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: 230px 1fr;
    gap: 22px;
  }

  a {
    color: var(--left);
    /* Between digits, the font would draw an x as a times sign. */
    font-variant-ligatures: none;
    user-select: all;
  }

  ul {
    gap: 6px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
  }

  li > :global(:first-child) {
    flex: 1;
  }

  .asking {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--gold-soft);
  }

  .isConnected {
    color: var(--healthy);
  }
</style>

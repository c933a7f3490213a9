<script lang="ts">
  import type { FighterReport, Report } from '../../../shared/features/rehearsal/report';
  import { meanText, shareText } from '../../../shared/features/rehearsal/wording';
  import BarChart, { type Bar, type Row } from './BarChart.svelte';
  import RoundsChart from './RoundsChart.svelte';

  interface Props {
    report: Report;
  }
  const { report }: Props = $props();

  const { fighters, isDeathUnknown } = $derived(report);
  const party = $derived(fighters.filter(({ side }) => side === 'party'));
  const hasPools = $derived(party.some(({ pools }) => pools.length > 0));
  const mostDamage = $derived(Math.max(1, ...fighters.map(({ damage }) => damage)));
  const mostSetbacks = $derived(
    Math.max(1, ...fighters.flatMap(({ disrupted, mishaps }) => [disrupted, mishaps])),
  );

  const chance = (share: number, tone: Bar['tone']): Bar[] => [
    { share, text: shareText(share), tone },
  ];
  const mean = (value: number, most: number, tone: Bar['tone']): Bar[] => [
    { share: value / most, text: meanText(value), tone },
  ];
  const sided = ({ name, side }: FighterReport): string =>
    side === 'foes' ? `${name} (foe)` : name;

  function leftRow({ name, hpLeft, maxHp, pools }: FighterReport): Row {
    const health: Bar = {
      share: hpLeft / maxHp,
      text: `${meanText(hpLeft)} of ${maxHp}`,
      tone: 'healthy',
    };
    const magic = pools.map(({ label, left, max }): Bar => ({
      share: left / max,
      text: `${meanText(left)} of ${max} ${label}`,
      tone: 'magic',
    }));
    return { name, cells: hasPools ? [[health], magic] : [[health]] };
  }
</script>

<div class="charts">
  <BarChart
    title="Who is in danger"
    note={isDeathUnknown
      ? 'The chance in one fight. This game leaves death to you.'
      : 'The chance in one fight.'}
    columns={isDeathUnknown ? ['Drops'] : ['Drops', 'Dies']}
    rows={party.map(({ name, dropChance, deathChance }) => ({
      name,
      cells: [
        chance(dropChance, 'gold'),
        ...(isDeathUnknown ? [] : [chance(deathChance, 'danger')]),
      ],
    }))}
  />
  <BarChart
    title="What is left"
    note="At the end, on average."
    columns={hasPools ? ['Hit points', 'Pools'] : ['Hit points']}
    rows={party.map(leftRow)}
  />
  <BarChart
    title="Who deals the damage"
    note="To the other side, in an average fight."
    columns={['Hit points']}
    rows={fighters.map((each) => ({
      name: sided(each),
      cells: [mean(each.damage, mostDamage, each.side)],
    }))}
  />
  <div class="stack">
    <RoundsChart {report} />
    <BarChart
      title="Spells gone wrong"
      note="How many in an average fight."
      columns={['Disrupted', 'Mishaps']}
      empty="No spell was disrupted, and there was no mishap."
      rows={fighters
        .filter(({ disrupted, mishaps }) => disrupted + mishaps > 0)
        .map((each) => ({
          name: sided(each),
          cells: [
            mean(each.disrupted, mostSetbacks, 'magic'),
            mean(each.mishaps, mostSetbacks, 'danger'),
          ],
        }))}
    />
  </div>
</div>

<style>
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(420px, 40%)), 1fr));
    gap: 18px;
  }
  .stack {
    display: grid;
    grid-template-rows: 1fr auto;
    gap: 18px;
  }
</style>

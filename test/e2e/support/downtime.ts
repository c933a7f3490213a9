import { expect } from './app';

export async function goToDowntime(gm, name) {
  await gm.button('Downtime').click();
  await gm.button('End the fight first').click();
  await expect(gm.button('End the fight first')).toBeHidden();
  await gm.row(name).locator('[aria-pressed]').click();
  const activities = gm.page.getByRole('region', { name: 'Activities' });
  await expect(activities.getByRole('heading')).toHaveText(name);
  await gm.look(`downtime-${name}`);
  return activities;
}

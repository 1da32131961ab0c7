// A hint's other moves, in both hosts.

import { PHONE } from '../support/browser.js';
import { expect, test } from '../support/fixtures.js';
import { withTag } from '../support/offline.js';
import { HOSTS } from '../support/rig.js';
import { ME, State } from '../support/states.js';

const holding = new State().turn(ME).draws('9♣');
const LONGER_THAN_A_HINT = 9000;

for (const host of Object.keys(HOSTS)) {
  test.describe(host, () => {
    const openHint = async (openRig, device, state = holding) => {
      const rig = await openRig(host, state, { ...device, prepare: withTag('data-hints') });
      await rig.page.keyboard.press('h');
      await rig.glimpse('.gd-hinted');
      return rig;
    };

    test('a tap opens the other moves with what each costs, and they stay until play moves on', async ({ openRig }) => {
      const rig = await openHint(openRig, PHONE);
      const table = rig.page.locator('.gd-hint table');
      await rig.elapse(50);
      await expect(table).toBeHidden();
      await rig.page.getByText('Compare moves').tap();
      await expect(table).toBeVisible();
      await rig.elapse(LONGER_THAN_A_HINT);
      await expect(table).toBeInViewport({ ratio: 1 });

      const costs = (await rig.texts('.gd-hint td')).map(Number);
      expect((await rig.texts('.gd-hint tbody th'))[0]).toBe('Swap with bottom left');
      expect([costs.length, costs[0], costs[1] > 1]).toEqual([7, 0, true]);
      expect(costs).toEqual(costs.toSorted((a, b) => a - b));
      expect(await rig.read('sent')).toEqual([]);

      await rig.page.locator('.gd-hinted').tap();
      expect(await rig.read('sent')).toEqual([{ type: 'swap', position: 3 }]);
      expect(await rig.count('.gd-hint')).toBe(0);
    });

    test('an opening is compared with the one other kind of opening', async ({ openRig }) => {
      const rig = await openHint(openRig, PHONE, new State().with({ phase: 'initial_flip' }).hand(0, '? ? ? ? ? ?'));
      expect(await rig.count('.gd-hint td')).toBe(2);
    });

    test('the other moves open and close by keyboard', async ({ openRig }) => {
      const rig = await openHint(openRig);
      const table = rig.page.locator('.gd-hint table');
      await rig.page.keyboard.press('c');
      await expect(table).toBeVisible();
      await rig.page.getByText('Compare moves').press('Enter');
      await expect(table).toBeHidden();
      expect(await rig.read('sent')).toEqual([]);
    });
  });
}

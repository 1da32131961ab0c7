import { button } from '../dom.js';
import type { ShareDialog } from '../ui/share.js';
import { challengeMessage, dailyMessage } from './messages.js';
import { peopleIn, type Result } from './result.js';

/** Only one person's game can be sent on: whoever gets it plays from that seat. */
export function shareButtons(result: Result, share: ShareDialog): HTMLElement[] {
  const [own, ...others] = peopleIn(result);
  const { occasion } = result;
  if (!own || others.length > 0) return [];
  return occasion.kind === 'daily'
    ? [button('Share result', () => share.open(dailyMessage(result, own, occasion.date)))]
    : [button('Challenge a friend', () => share.open(challengeMessage(result, own)))];
}

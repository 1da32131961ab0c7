import { button } from '../dom.js';
import * as say from '../generated/words.js';
import type { ShareDialog } from '../ui/share.js';
import { challengeMessage, dailyMessage } from './messages.js';
import { peopleIn, type Result } from './result.js';

/** Only one person's game can be sent on: whoever gets it plays from that seat. */
export function shareButtons(result: Result, share: ShareDialog): HTMLElement[] {
  const [own, ...others] = peopleIn(result);
  const { occasion } = result;
  if (!own || others.length > 0) return [];
  return occasion.kind === 'daily'
    ? [button(say.shareResult(), () => share.open(dailyMessage(result, own, occasion.date)))]
    : [button(say.shareChallenge(), () => share.open(challengeMessage(result, own)))];
}

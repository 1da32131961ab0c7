import type { Sound } from '../generated/types.js';
import { Speaker } from '../parts/speaker.js';
import { SOUNDS } from '../parts/voices.js';
import type { StageCore } from '../stage/core.js';
import type { ClientCards } from './client-cards.js';
import type { Game, GameMethods } from './game.js';
import { remembered } from './remembered.js';
import { soundFiles } from './tag.js';

const VOLUME = 0.7;
/** Ours for each of the client's beeps that has no namesake. */
const PAPER_FOR: Record<string, Sound> = { click: 'deal', card: 'slide', success: 'your-turn' };
/** The client's nearest beep for each of our sounds that has no namesake. Null is silence. */
const BEEP_FOR: Partial<Record<Sound, string | null>> = {
  deal: 'card',
  slide: 'card',
  slap: null,
  'your-turn': null,
  'hole-end': null,
  win: 'success',
};

/** Plays a plan's sounds through the client. With no `ownSounds`, every sound is the client's own. */
export function cuePlayer(cards: ClientCards, ownSounds?: readonly string[]): (sound: Sound) => void {
  return (sound) => {
    const beep = BEEP_FOR[sound];
    const isBeep = beep !== undefined && (!ownSounds || ownSounds.some((name) => name === beep));
    const name = isBeep ? beep : sound;
    if (name) cards.playSound?.(name);
  };
}

/** Paper in place of the client's beeps, under its own mute button, which is then remembered. */
export function paperSounds(
  game: Game,
  original: GameMethods,
  stage: StageCore,
  ownSounds: readonly string[],
): Partial<GameMethods> {
  const speaker = new Speaker(() => (game.soundEnabled ? VOLUME : 0), { files: soundFiles() });
  if (remembered('muted') === 'true' && game.soundEnabled) original.toggleSound?.();
  return {
    playSound: (name = 'click') => {
      const sound = PAPER_FOR[name] ?? SOUNDS.find((ours) => ours === name);
      if (sound && !ownSounds.includes(name)) speaker.play(sound, stage.timing);
      else original.playSound?.(name);
    },
    toggleSound: () => {
      original.toggleSound?.();
      remembered('muted', `${!game.soundEnabled}`);
    },
  };
}

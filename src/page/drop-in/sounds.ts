import type { Sound } from '../generated/types.js';
import { Speaker } from '../parts/speaker.js';
import { SOUNDS } from '../parts/voices.js';
import type { StageCore } from '../stage/core.js';
import type { Game, GameMethods } from './game.js';
import { remembered } from './remembered.js';
import { soundFiles } from './tag.js';

const VOLUME = 0.7;
/** Ours for each of the client's beeps that has no namesake. */
const IN_PLACE_OF: Record<string, Sound> = { click: 'deal', card: 'slide', success: 'your-turn' };

/** Paper in place of the client's beeps, under its own mute button, which is then remembered. */
export function paperSounds(game: Game, original: GameMethods, stage: StageCore): Partial<GameMethods> {
  const speaker = new Speaker(() => (game.soundEnabled ? VOLUME : 0), { files: soundFiles() });
  if (remembered('muted') === 'true' && game.soundEnabled) original.toggleSound?.();
  return {
    playSound: (name = 'click') => {
      const sound = IN_PLACE_OF[name] ?? SOUNDS.find((ours) => ours === name);
      if (sound) speaker.play(sound, stage.timing);
      else original.playSound?.(name);
    },
    toggleSound: () => {
      original.toggleSound?.();
      remembered('muted', `${!game.soundEnabled}`);
    },
  };
}

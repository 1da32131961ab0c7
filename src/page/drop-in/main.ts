/** The script that the existing client's page loads in place of `state-differ.js` and `animation-queue.js`. */

import { load, loadPart, version } from '../engine/loader.js';
import type { Motion } from '../engine/options.js';
import { countRemainingTurns, StateDiffer } from '../engine/state-differ.js';
import type { Part, Sound, Speed } from '../generated/types.js';
import type { Theatre } from '../tuner/report-player.js';
import { loadWordsWith } from '../words/source.js';
import { ClientAdapter } from './adapter.js';
import { addHintButton, addSpeedButton, showHint } from './controls.js';
import { Fit } from './fit.js';
import type { Client, Game, GameMethods } from './game.js';
import { originals, override } from './override.js';
import { ReviewButtons } from './review-button.js';
import { ownTag } from './tag.js';
import { theatre } from './theatre.js';

/** It is the same on every page, so that a report plays with the CPUs' pauses that its player saw. */
const SEED = 1;
const status = document.documentElement.dataset;

const isOn = (setting?: string): boolean => setting !== undefined && setting !== 'false';
const words = (setting = ''): string[] => setting.split(/[\s,]+/).filter(Boolean);

function switchOff(error: unknown): void {
  status.golfDirector = 'off';
  const cause = error instanceof Error ? error.message : error;
  console.error(`golf-director is off, and the game goes on without it. ${cause}`);
}

/** The client makes `window.game` at DOMContentLoaded, which comes after a module script has run. */
function pageIsBuilt(): Promise<unknown> {
  return new Promise((resolve) => {
    if (document.readyState === 'complete' || 'game' in globalThis) resolve(undefined);
    document.addEventListener('DOMContentLoaded', () => setTimeout(resolve));
    window.addEventListener('load', resolve);
  });
}

/** A hole that began without us is left to the client. */
function betweenHoles(game: Game, takeOver: () => void): void {
  if (!game.gameState) {
    takeOver();
    return;
  }
  const { handleMessage } = originals<GameMethods>(game);
  const undo = override(game, {
    handleMessage(message) {
      const { type } = message as { type?: string };
      if (type !== 'game_started' && type !== 'round_started') return handleMessage(message);
      undo();
      takeOver();
      game.handleMessage(message);
    },
  });
}

/** For the console, the tuner and the maintainer's own scripts. */
function expose(game: Game, { stage, reporter }: ClientAdapter, { differences }: Fit): void {
  let slowness = 1;
  const golfDirector = {
    version,
    stage,
    differences,
    log: stage.log,
    report: () => reporter.save(),
    get slowMotion(): number {
      return slowness;
    },
    set slowMotion(times: number) {
      stage.slowMotion(times);
      slowness = times;
    },
  };
  Object.assign(globalThis, { golfDirector });
  status.golfDirector = 'ready';
  document.dispatchEvent(new CustomEvent('golf-director-ready', { detail: golfDirector }));
  if (new URLSearchParams(location.search).get('golf-director') !== 'tune') return;
  loadPart<{ openTuner(handle: typeof golfDirector, theatre: Theatre): void }>('tuner.js')
    .then(({ openTuner }) => openTuner(golfDirector, theatre(game, stage)))
    .catch((error: unknown) => console.error('golf-director:', error));
}

async function start(): Promise<void> {
  const settings = ownTag()?.dataset ?? {};
  const ownWords = settings.words && loadWordsWith(loadPart('words.js'), settings.words);
  await Promise.all([load(new URL('./drop-in.wasm', import.meta.url)), pageIsBuilt(), ownWords]);
  const fit = new Fit(isOn(settings.keepOurs));
  fit.report();
  const { game, cardAnimations: cards, anime } = globalThis as unknown as Client & { cardAnimations: Client['cards'] };
  const speed = (settings.speed ?? 'normal') as Speed;
  const motion = (settings.motion ?? ('anime' in globalThis ? 'anime' : 'browser')) as Motion;
  const adapter = new ClientAdapter(
    { game, cards, anime },
    fit,
    { seed: SEED, speed, motion, without: words(settings.without) as Part[], waitFor: words(settings.wait) },
    {
      hint: () => isOn(settings.hints) && showHint(adapter.stage),
      results: (panel) => isOn(settings.review) && review.offer(panel),
      left: () => review.withdraw(),
      abandoned: (error) => switchOff(`Its wasm failed (${error}). Reload to start it again.`),
    },
  );
  const speaker = { play: (sound: Sound) => adapter.cards.playSound?.(sound) };
  const review: ReviewButtons = new ReviewButtons(adapter.stage, adapter.bar, { anime, motion, speaker });
  betweenHoles(game, () => {
    if (game.playerId) adapter.introduce(game.playerId, game.currentPlayers ?? []);
    adapter.attach();
    if (adapter.stage.has('speed-button')) addSpeedButton(adapter, speed);
    if (isOn(settings.hints)) addHintButton(adapter);
  });
  expose(game, adapter, fit);
}

Object.assign(globalThis, { StateDiffer, countRemainingTurns });
// A second copy of the tag must not wrap the client twice.
const STARTED = Symbol.for('golf-director.drop-in');
if (!(STARTED in globalThis)) {
  Object.assign(globalThis, { [STARTED]: true });
  start().catch(switchOff);
}

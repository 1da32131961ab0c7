import { setText } from '../dom.js';
import { button, make, svg } from '../elements.js';
import type { ReplayStep } from '../generated/types.js';
import * as say from '../generated/words.js';

/** What the controls need of a replay. */
interface Playable extends EventTarget {
  readonly steps: readonly ReplayStep[];
  readonly position: number;
  readonly isPlaying: boolean;
  seek(position: number): void;
  next(): void;
  previous(): void;
  play(): void;
  pause(): void;
}

const ICONS = {
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
  play: 'M4 2v12l10-6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
};

const icon = (name: keyof typeof ICONS): SVGElement =>
  svg(
    'svg',
    { viewBox: '0 0 16 16', width: '1em', height: '1em', fill: 'currentColor', 'aria-hidden': 'true' },
    svg('path', { d: ICONS[name] }),
  );

/** Plain elements, for the host to style. */
export function createControls(replay: Playable, keys: HTMLElement, signal: AbortSignal): HTMLElement {
  const last = replay.steps.length - 1;
  const stepper = (label: string, key: string) => ({
    class: 'gd-replay-step',
    'aria-label': label,
    'aria-keyshortcuts': key,
    title: label,
  });
  const back = button(stepper(say.replayBack(), 'ArrowLeft'), () => replay.previous(), icon('back'));
  const forward = button(stepper(say.replayForward(), 'ArrowRight'), () => replay.next(), icon('forward'));
  const play = button({ class: 'gd-replay-play' }, () => (replay.isPlaying ? replay.pause() : replay.play()));
  const slider = make('input', { type: 'range', min: 0, max: last, 'aria-label': say.replaySlider() });
  const caption = make('p', { class: 'gd-replay-caption', 'aria-live': 'polite' });
  slider.addEventListener('input', () => replay.seek(slider.valueAsNumber));

  const moves: Record<string, () => void> = {
    ArrowLeft: () => replay.previous(),
    ArrowRight: () => replay.next(),
    Home: () => replay.seek(0),
    End: () => replay.seek(last),
  };
  const onKey = (event: KeyboardEvent): void => {
    const [target] = event.composedPath();
    const hasOwnKeys =
      target instanceof HTMLElement && (target.isContentEditable || target.matches('input, select, textarea'));
    const isChord = event.altKey || event.ctrlKey || event.metaKey;
    const move = moves[event.key];
    if (!move || isChord || event.defaultPrevented || (hasOwnKeys && target !== slider)) return;
    event.preventDefault();
    move();
  };
  keys.addEventListener('keydown', onKey, { signal });

  const draw = (): void => {
    const { position, isPlaying } = replay;
    const label = isPlaying ? say.replayPause() : say.replayPlay();
    if (play.title !== label) play.replaceChildren(icon(isPlaying ? 'pause' : 'play'));
    play.title = label;
    play.setAttribute('aria-label', label);
    // Not `disabled`, which would drop the focus at either end.
    back.setAttribute('aria-disabled', `${position === 0}`);
    forward.setAttribute('aria-disabled', `${position === last}`);
    slider.valueAsNumber = position;
    slider.setAttribute('aria-valuetext', say.replayPosition({ step: position + 1, steps: last + 1 }));
    setText(caption, replay.steps[position]?.text ?? '');
  };
  replay.addEventListener('change', draw, { signal });
  draw();
  return make(
    'div',
    { class: 'gd-replay', role: 'group', 'aria-label': say.replayName() },
    caption,
    back,
    play,
    forward,
    slider,
  );
}

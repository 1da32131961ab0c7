import { make } from '../elements.js';
import type { Anime } from '../engine/host.js';
import type { MotionOptions, PaceOptions } from '../engine/options.js';
import type { HoleReview, Part, PlayerId } from '../generated/types.js';
import * as say from '../generated/words.js';
import { Replay } from '../replay/replay.js';
import { account } from './account.js';
import { graph } from './graph.js';
import { Lessons } from './lessons.js';
import { hintedIn, momentsOf } from './moments.js';
import type { ReviewScreenOptions } from './options.js';
import { Pointers } from './pointers.js';
import { SmallTable } from './table.js';

/** The caption says what happens, and the table is too small for the rest. */
const LEFT_OUT: Part[] = ['narration', 'thinking', 'discard-history', 'rule-notices', 'tooltips', 'keyboard'];

export type Look = PaceOptions & MotionOptions & Pick<ReviewScreenOptions, 'speaker'> & { anime?: Anime };

/** Where a hole is shown. */
export interface Frame {
  /** For the table and the replay's controls. */
  table: HTMLElement;
  notes: HTMLElement;
  /** Where the arrow keys work. */
  keys: HTMLElement;
  /** Tells a screen reader. */
  announce(text: string): void;
}

/** Shows one hole's review, at its last step. Gives the replay, for the caller to destroy. */
export function showHole(frame: Frame, record: unknown, player: PlayerId, hole: HoleReview, look: Look): Replay {
  const { anime, speaker, ...pace } = look;
  const table = new SmallTable(anime, (sound) => speaker?.play(sound, replay.timing));
  frame.table.replaceChildren(table.screen);
  const replay: Replay = new Replay(table, record, { ...pace, player, hole: hole.hole, without: LEFT_OUT });
  replay.seek(replay.positionOf(hole.lastEntry));
  replay.addControls(frame.table, frame.keys);

  const [moments, hinted] = [momentsOf(hole, replay), hintedIn(hole, replay)];
  const lessons = new Lessons(replay, new Pointers(table, player), frame.announce);
  frame.notes.replaceChildren(
    make('p', { class: 'summary' }, hole.summary),
    make('small', {}, say.reviewSigns()),
    graph(hole, replay, moments, (moment) => lessons.explain(moment)),
    hole.unread.length > 0 ? make('p', { class: 'gap' }, say.reviewUnread()) : '',
    moments.length > 0 ? make('section', {}, make('h3', {}, say.reviewMoments()), lessons.list(moments)) : '',
    hinted.length > 0
      ? make('details', {}, make('summary', {}, say.reviewHintedMoves({ moves: hinted.length })), lessons.list(hinted))
      : '',
    account(hole),
  );
  return replay;
}

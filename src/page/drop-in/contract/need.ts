import type { Part } from '../../generated/types.js';

/** Something that the drop-in does: one of the parts that have a switch, or one of these. */
export type Feature =
  | Part
  /** Redrawing only the cards that a move has changed. */
  | 'patching'
  /** Our prompt in the status line. */
  | 'prompt'
  | 'hint-button'
  | 'review-button'
  /** The X, S and K keys. */
  | 'button-keys'
  /** The lines that the scoresheet leaves out. */
  | 'scoresheet-lines'
  /** Escape, and keeping the keys inside an open dialog. */
  | 'dialogs'
  /** Saying what the server has done, and offering a way on. */
  | 'recovery'
  /** Clearing away what a finished game leaves on the screen. */
  | 'tidying'
  /** Our adjustments to the client's layout. */
  | 'styling';

/** One thing in the existing client that the drop-in relies on. */
export interface Need {
  /** A member such as `game.renderGame` or `window.anime`, or a selector such as `#deck` or `.card`. */
  name: string;
  /**
   * - `global`: a property of `window`.
   * - `method`, `field`, `element`: a member of `game` or `cardAnimations`. An element is a field that holds one.
   * - `markup`: an id, class or attribute that is in the page, or that the client's code writes.
   * - `style`: a class for which the client's stylesheet has a rule.
   */
  kind: 'global' | 'method' | 'field' | 'element' | 'markup' | 'style';
  /**
   * A method is called as it is, wrapped so that it runs inside code of ours, replaced, or bypassed because only
   * replaced methods call it. Anything else is read or written.
   */
  use: 'call' | 'wrap' | 'replace' | 'bypass' | 'read' | 'write';
  /** Without it, the drop-in does not start. */
  essential?: true;
  /** What is switched off without it. If there is nothing, we go on without it. */
  neededBy?: readonly Feature[];
  /** What does its job while it does not run. */
  standIn?: Feature;
  /** The fingerprint of the code that we know. A method with none may change freely. */
  known?: string;
  /**
   * What follows when its fingerprint is another.
   * - `slower`: the client's own render draws every move, and calls it.
   * - `runs`: it is called after all.
   * - `yields`: it is called after all, and its stand-in is switched off.
   * - `lost`: the change does not run.
   */
  ifChanged?: 'slower' | 'runs' | 'yields' | 'lost';
  /** For what does not exist until play begins: the text that shows it in the client's code. */
  spelt?: string;
}

/** A seeded game in the existing client. The offline table runs here in Node, so the page pays only for showing it. */

import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { Director, Table } from 'golf-director';

/** About the existing server's time for a CPU's move. The viewer takes as long. */
const PACE = 1500;
/** Long enough for the deal, with the drop-in or without it. */
const DEAL = 6000;
const REPLY_TIMEOUT = 10_000;
const CPUS = ['Maya', 'Priya', 'Marcus'];

const slot = (/** @type {number} */ position) => `#player-cards > .card:nth-child(${position + 1})`;

/** What a player taps to make a move. @param {import('golf-director').Action} action @returns {string[]} */
function tapsFor(action) {
  if (action.type === 'flip_initial') return action.positions.map(slot);
  if (action.type === 'swap') return [slot(action.position)];
  if (action.type === 'discard') return ['#discard-btn'];
  return action.type === 'draw' && action.source === 'deck' ? ['#deck'] : ['#discard'];
}

export class ClientGame {
  #page;
  #table;
  #director = new Director();
  /** Emits what the client sends, under the message's type. */
  #sent = new EventEmitter();
  /** @type {import('playwright-core').WebSocketRoute | undefined} */
  #socket;

  /** @param {import('playwright-core').Page} page @param {number} seed */
  constructor(page, seed) {
    this.#page = page;
    this.#table = new Table({ seed });
  }

  /** Call it before the page is loaded. */
  answerSocket() {
    return this.#page.routeWebSocket('**/ws', (socket) => {
      this.#socket = socket;
      socket.onMessage((text) => {
        const message = JSON.parse(`${text}`);
        this.#sent.emit(message.type, message);
      });
    });
  }

  /** Plays up to the first turn. */
  async open() {
    // The lobby's buttons are only for those who have logged in.
    this.#deliver(this.#table.send(await this.#await('create_room', () => this.#page.evaluate('game.createRoom()'))));
    for (const profile_name of CPUS) this.#deliver(this.#table.send({ type: 'add_cpu', profile_name }));
    this.#deliver(this.#table.send({ type: 'start_game', rounds: 1 }));
    await sleep(DEAL);
    await this.playMove();
  }

  /** Plays one draw, swap or discard, and leaves time for its animation. False once someone has gone out. */
  async playMove() {
    const action = this.#director.advise()?.action;
    if (action) {
      const sent = await this.#await(action.type, async () => {
        for (const selector of tapsFor(action)) await this.#tap(selector);
      });
      if (!isDeepStrictEqual(sent, action)) throw new Error(`The client sent ${JSON.stringify(sent)} by mistake.`);
      this.#deliver(this.#table.send(sent));
    } else this.#deliver(this.#table.step());
    await sleep(PACE);
    return this.#director.turnsLeft() === 0;
  }

  free() {
    this.#table.free();
    this.#director.free();
  }

  /** @param {import('golf-director').ServerMessage[]} messages */
  #deliver(messages) {
    for (const message of messages) {
      this.#director.receive(message);
      this.#socket?.send(JSON.stringify(message));
    }
  }

  /** The message that `cause` makes the client send. @param {string} type @param {() => Promise<unknown>} cause */
  async #await(type, cause) {
    const arrival = once(this.#sent, type, { signal: AbortSignal.timeout(REPLY_TIMEOUT) }).catch(() => {
      throw new Error(`The client did not send ${type}.`);
    });
    const [[message]] = await Promise.all([arrival, cause()]);
    return message;
  }

  /** `page.tap` would run its own checks in the page's frames, and they would be measured. @param {string} selector */
  async #tap(selector) {
    const box = await this.#page.locator(selector).boundingBox();
    if (!box) throw new Error(`The client does not show ${selector}.`);
    await this.#page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  }
}

"""Runs seeded holes with the existing game's rules and CPUs, and leaves one seat to cpus.js.

Usage: referee.py SERVER_FOLDER SEATS HOLES

Each line printed is JSON: {"message": ...} for that seat to read, {"scores": ...} at the end of a hole, or
{"ask": true}, which is answered with one line that holds the seat's move.
"""

import asyncio
import json
import logging
import random
import sys
from types import SimpleNamespace

server, seats, holes = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
sys.path.insert(0, server)
# The CPUs import a logger that needs the server's database packages, though they never use it here.
sys.modules["services.game_logger"] = SimpleNamespace(get_logger=lambda: None)
logging.disable(logging.WARNING)

import ai
from game import Game, GamePhase, Player

US = "advice"


async def no_pause(_seconds):
    pass


asyncio.sleep = no_pause
# The game reseeds from the system after each shuffle, which would make every run different.
seed, random.seed = random.seed, lambda *_: None


def say(**line):
    print(json.dumps(line), flush=True)


def make_our_move(game):
    say(ask=True)
    match move := json.loads(sys.stdin.readline()):
        case {"type": "flip_initial", "positions": positions}:
            accepted = game.flip_initial_cards(US, positions)
        case {"type": "draw", "source": source}:
            accepted = game.draw_card(US, source)
        case {"type": "swap", "position": position}:
            accepted = game.swap_card(US, position)
        case {"type": "discard"}:
            accepted = game.discard_drawn(US)
        case {"type": "cancel_draw"}:
            accepted = game.cancel_discard_draw(US)
        case _:
            accepted = False
    if not accepted:
        sys.exit(f"The game refused the advised move: {move}")


def deal(our_seat):
    game = Game()
    ai.reset_all_profiles()
    for seat in range(seats):
        if seat == our_seat:
            game.add_player(Player(id=US, name="Advice"))
        else:
            cpu = f"cpu_{seat}"
            game.add_player(Player(id=cpu, name=ai.assign_profile(cpu, "bench").name))
    game.start_game()
    for player in game.players:
        if player.id != US:
            game.flip_initial_cards(player.id, ai.GolfAI.choose_initial_flips())
    return game


async def play(hole):
    seed(hole)
    game = deal(our_seat=hole % seats)

    async def show(kind="game_state"):
        say(message={"type": kind, "game_state": game.get_state(US)})

    say(message={"type": "room_joined", "player_id": US})
    await show("game_started")
    while game.phase not in (GamePhase.ROUND_OVER, GamePhase.GAME_OVER):
        if game.phase == GamePhase.INITIAL_FLIP or game.current_player().id == US:
            make_our_move(game)
            await show()
        else:
            await ai.process_cpu_turn(game, game.current_player(), show)
    scores = {player.id: player.score for player in game.players}
    say(scores={"ours": scores.pop(US), "theirs": list(scores.values())})


for hole in range(holes):
    asyncio.run(play(hole))

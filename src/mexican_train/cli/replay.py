"""`mexican-train replay` checks a record, and shows its scores."""

from mexican_train.cli.output import JsonFlag, RecordArgument, print_json, print_table
from mexican_train.files import replay_file
from mexican_train.rules.game import GameState


def replay(record: RecordArgument, as_json: JsonFlag = False) -> None:
    """Check a game record move by move, and show its scores."""
    game = replay_file(record)
    if as_json:
        print_json(
            {
                "scores": game.scores(),
                "totals": game.totals(),
                "finished": game.finished,
                "to_move": game.to_move,
                "legal": [str(move) for move in game.legal_moves()],
                "winners": game.winners(),
            }
        )
        return
    rounds = [[number, *scores] for number, scores in enumerate(game.scores(), start=1)]
    print_table(["Round", *game.players], [*rounds, ["Total", *game.totals()]])
    print(f"\n{_state_of_play(game)}")


def _state_of_play(game: GameState) -> str:
    if game.finished:
        names = [game.players[seat] for seat in game.winners()]
        return f"{' and '.join(names)} {'wins' if len(names) == 1 else 'share the win'}."
    if game.to_move is None:
        return f"Round {len(game.rounds) + 1} is still to be dealt."
    moves = "".join(f"\n  {move}" for move in game.legal_moves())
    return f"Round {len(game.rounds)}: {game.players[game.to_move]} is to move.{moves}"

"""What a player can press. `games.play.allowed` says when."""

from enum import StrEnum

from games.gamelog.entries import Act


class Control(StrEnum):
    """What a player may do that is not itself an entry of the log."""

    HERE = "here"  # touches the table
    SAY = "say"
    WAIT = "wait"
    COVER = "cover"  # lets the house bot play after all
    HURRY = "hurry"  # starts a clock on a friend who is there, and doesn't move
    STOP_WAITING = "stop_waiting"  # ends a game of two that is held up, with no winner
    TAKE_OVER = "take_over"
    PLAY_ON = "play_on"  # withdraws an offer to pause, or to finish slowly
    SLOW = "slow"  # offers to finish the game slowly
    BAR_WATCHERS = "bar_watchers"
    LET_WATCH = "let_watch"
    DECLINE = "decline"  # another game, after a slow one


Action = Act | Control

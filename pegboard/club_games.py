"""The game that a player is due to play at a real board in one of their clubs."""

from accounts_anon.models import Player
from competitions.clubs import members
from competitions.display.rounds import title_of
from competitions.models import Where
from competitions.nights import attendance


def next_of(player: Player) -> dict[str, object] | None:
    """For static/js/pegboard/, which posts the result to the club's own form for it."""
    for member in members.memberships(player):
        sheet = attendance.being_played_by(member)
        if not (sheet and sheet.night.where == Where.BOARDS):
            continue
        ours = sheet.entrant_for(member)
        assert ours
        for game in sheet.to_play:
            is_due = ours in game.players and len(game.players) == 2 and game.winner is None
            if is_due and not game.is_playoff:
                side = game.players.index(ours)
                sides = game.players[:: -1 if side else 1]
                people = [[each.name for each in entrant.members] for entrant in sides]
                people[0] = [member.name, *(e.name for e in ours.members if e != member)]
                return {
                    "title": f"{title_of(sheet, game)} at {member.club}, against {sides[1]}",
                    "address": game.get_absolute_url(),
                    "seen": game.as_seen,
                    "side": side,
                    "target": sheet.night.form.target,
                    "people": people,
                }
    return None

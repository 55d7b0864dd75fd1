from competitions.models.clubs import Claim, Club, ClubRemark, Member, Upload, new_invitation
from competitions.models.games import Pairing, Placing
from competitions.models.nights import UNSTARTED, USUAL_ROUNDS, Entrant, Night, Stage, Trophy, Where
from competitions.models.seasons import Season
from competitions.models.versions import EarlierEntrant, EarlierVersion

__all__ = [
    "UNSTARTED", "USUAL_ROUNDS", "Claim", "Club", "ClubRemark", "EarlierEntrant", "EarlierVersion",
    "Entrant", "Member", "Night", "Pairing", "Placing", "Season", "Stage", "Trophy", "Upload",
    "Where", "new_invitation",
]  # fmt: skip

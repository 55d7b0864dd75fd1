"""What there is help on. Each topic's words are in the template of its name."""

from typing import NamedTuple


class Topic(NamedTuple):
    title: str
    about: str


TOPICS = {
    "table": Topic("Using the table", "Larger cards, other settings, and the keyboard."),
    "friends": Topic("Playing with friends", "Invitations, slow games, talking and watching."),
    "away": Topic("When someone is away", "Pauses, the clock, and ending a game."),
    "learning": Topic("Getting better", "Hints, counting for yourself, and reviews."),
    "offline": Topic(
        "Playing with no connection", "Keeping a copy, and what becomes of its games."
    ),
    "pegboard": Topic("The pegboard", "Scoring a game with real cards, and the tally at home."),
    "ratings": Topic("Your rating", "Which games count, and why it moves so slowly."),
    "devices": Topic("Keeping your games", "Recovery keys, other devices and notifications."),
    "fairness": Topic("Checking the deal", "How to see for yourself that it was fair."),
}

GUIDE = {
    "club-members": Topic("Starting a club", "Inviting people, and looking after the list."),
    "club-nights": Topic("Running a night", "At real boards or on this site."),
    "club-paper": Topic("Entering paper scorecards", "A whole night at once, from the keyboard."),
    "club-events": Topic("Playoffs, knockouts and doubles", "And signing up ahead."),
    "club-seasons": Topic("Standings, seasons and honours", "Who is ahead of whom, and why."),
    "club-files": Topic("Your spreadsheet", "Uploading results, and downloading them."),
    "club-publishing": Topic("Publishing results", "A public page, a picture, or text."),
}

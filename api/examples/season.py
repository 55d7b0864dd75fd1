import os

import pandas
import requests

api = requests.Session()
api.headers["Authorization"] = f"Bearer {os.environ['CRIBBAGE_TOKEN']}"
clubs = f"{os.environ['CRIBBAGE_SITE']}/api/v1/clubs"
club = f"{clubs}/{api.get(clubs).json()['clubs'][0]['id']}"
season = api.get(f"{club}/seasons").json()["seasons"][0]["id"]

rows, page = [], {"next": ""}
while page["next"] is not None:
    page = api.get(f"{club}/games", params={"season": season, "cursor": page["next"]}).json()
    rows += page["games"]

games = pandas.DataFrame(rows)
print(games.groupby("winner")["spread"].agg(["count", "mean"]).sort_values("count"))

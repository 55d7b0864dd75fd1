import hashlib, os, secrets, requests

api = requests.Session()
api.headers["Authorization"] = f"Bearer {os.environ['CRIBBAGE_TOKEN']}"
games, seed = f"{os.environ['CRIBBAGE_SITE']}/api/v1/games", secrets.token_hex(16)
game = api.post(games, json={"rules": "standard", "level": "easy"}).json()
while not game["result"]:
    if not (turn := game["turn"]):
        game = api.get(f"{games}/{game['id']}", params={"after": game["version"]}).json()
        continue
    if turn["decision"] == "commit":
        answer = {"hash": hashlib.sha256(seed.encode()).hexdigest()}
    elif turn["decision"] == "open":
        answer = {"seed": seed}
    else:
        hand = turn["observation"]["hand"]  # lowest first
        answer = {"cards": hand[4:] if turn["decision"] == "discard" else hand[:1]}
    game = api.post(f"{games}/{game['id']}/moves", json={"turn": turn["id"], **answer}).json()
print(game["scores"], game["result"])

// The pegboard's page. Each press changes the game as it is stored, so two tabs share one.

import "./keeping.js";
import { all, byId, notify, onClick } from "../page.js";
import { UNREACHABLE } from "../reach.js";
import { countAHand } from "./counting.js";
import { draw } from "./drawing.js";
import { nameOf, newGame, resultOf, scoresOf, winnerOf } from "./game.js";
import { askTheSite, send, sendWhatIsFinished } from "./sending.js";
import { read, write } from "./stored.js";

/** @typedef {import("./game.js").Game} Game */

const [GAME, PEOPLE, FACING] = ["board-game", "board-people", "board-facing"];
const setUp = /** @type {HTMLFormElement} */ (byId("set-up"));
const facing = /** @type {HTMLInputElement} */ (byId("facing"));

/** @param {Game | null} game */
function show(game) {
  if (!write(GAME, game)) notify("This browser isn’t saving the game, so don’t reload this page.");
  draw(game);
  stayAwake();
}

/** @param {(game: Game) => import("./game.js").Step[]} steps as they are to be */
function change(steps) {
  const before = read(GAME);
  if (!before) return draw(null);
  const after = { ...before, steps: steps(before) };
  const [was, result] = [before, after].map(resultOf);
  const now = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  if (result && !was) send({ ...result, played_on: now.toISOString().slice(0, 10) });
  if (was && !result) send({ id: before.id, withdrawn: "yes" });
  show(after);
}

/** @param {import("./game.js").Step} step */
function take(step) {
  change((game) => (winnerOf(game) < 0 ? [...game.steps, step] : game.steps));
}

/** @param {HTMLElement} button */
function sideOf(button) {
  return Number(button.closest("[data-side]")?.getAttribute("data-side"));
}

let isAwake = false;

async function stayAwake() {
  if (isAwake || document.hidden || !read(GAME)) return;
  isAwake = true;
  try {
    // eslint-disable-next-line no-restricted-properties, compat/compat -- older screens just dim
    const lock = await navigator.wakeLock.request("screen");
    await new Promise((released) => lock.addEventListener("release", released));
  } catch {}
  isAwake = false;
}

/** @param {string[]} people */
function suggest(people) {
  byId("people").replaceChildren(...people.map((name) => new Option("", name)));
}

async function askWhoIsAbout() {
  const site = await askTheSite();
  if (!site) return;
  write(PEOPLE, site.people);
  suggest(site.people);
  const { clubGame: club } = site;
  Object.assign(byId("club-game"), {
    hidden: !club,
    textContent: club && `Peg ${club.title}`,
    onclick: () =>
      show(newGame({ people: club.people, target: club.target, firstDealer: 0, club })),
  });
}

setUp.addEventListener("submit", (event) => {
  event.preventDefault();
  const said = (/** @type {string} */ name) => String(new FormData(setUp).get(name)).trim();
  const people = {
    three: [[""], [said("opponent")], [said("third")]],
    partners: [
      ["", said("partner")],
      [said("opponent"), said("second")],
    ],
  }[said("kind")] ?? [[""], [said("opponent")]];
  show(newGame({ people, target: Number(said("target")), firstDealer: 0, club: null }));
  scrollTo(0, 0);
});

onClick("#pegboard [data-points]", (key) =>
  take({ side: sideOf(key), points: Number(key.dataset.points) }),
);
onClick("[data-counts]", (button) => {
  const side = sideOf(button);
  const how = { title: nameOf(read(GAME), side), isTurned: facing.checked && side === 1 };
  countAHand(how, (points) => take({ side, points }));
});
onClick("#next-deal", () => take("deal"));
onClick("#undo", () => change((game) => game.steps.slice(0, -1)));

// The loser deals first.
onClick("#again", () => {
  const [game, scores] = [read(GAME), scoresOf(read(GAME))];
  if (winnerOf(game) >= 0)
    show(newGame({ ...game, firstDealer: scores.indexOf(Math.min(...scores)) }));
});
onClick("#new-game", () => {
  const game = read(GAME);
  const isUnderWay = game?.steps.length && winnerOf(game) < 0;
  if (isUnderWay && !confirm("Clear the board? This game won’t be kept.")) return;
  show(null);
  askWhoIsAbout();
});

// It goes to the club's own form for that game, which then shows the night.
byId("to-the-club").addEventListener("submit", async (event) => {
  event.preventDefault();
  event.stopPropagation();
  const [form, game, site] = [
    /** @type {HTMLFormElement} */ (event.target),
    read(GAME),
    await askTheSite(),
  ];
  if (!site) return notify(UNREACHABLE);
  const fields = {
    csrfmiddlewaretoken: site.csrf,
    seen: game.club.seen,
    winner: (winnerOf(game) + game.club.side) % 2,
    losers_score: Math.min(...scoresOf(game)),
  };
  for (const old of all("input", form)) old.remove();
  for (const [name, value] of Object.entries(fields)) {
    form.append(Object.assign(document.createElement("input"), { type: "hidden", name, value }));
  }
  form.action = game.club.address;
  form.submit();
});

facing.checked = Boolean(read(FACING));
facing.addEventListener("change", () => write(FACING, facing.checked));
window.addEventListener("storage", () => draw(read(GAME)));
document.addEventListener("sent", () => draw(read(GAME)));
document.addEventListener("visibilitychange", stayAwake);

suggest(read(PEOPLE) ?? []);
draw(read(GAME));
stayAwake();
askWhoIsAbout();
sendWhatIsFinished();

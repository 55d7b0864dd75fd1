// The offline page's list of the games that are on this device.

import { all, byId } from "../page.js";
import { addressOf, changing, shelf } from "./shelf.js";

/** @typedef {import("./shelf.js").Kept} Kept */

/** @param {Kept} game */
function titleOf({ rules, level, muggins }) {
  const form = rules === "standard" ? "" : all(`#rules [value="${rules}"]`)[0]?.textContent;
  const against = `Against ${level[0].toUpperCase()}${level.slice(1)}`;
  return [against, form, muggins && "Muggins"].filter(Boolean).join(" · ");
}

/** @param {Kept} game */
function newsOf({ scores, hand, isOver, isSent, refused }) {
  const score = scores.join("–");
  if (refused) return `${score}. The site refused this game. ${refused}`;
  if (isSent) return `${score}. It is in your records.`;
  return isOver ? `${score}. It will be sent when you are next online.` : `${score}, hand ${hand}`;
}

/**
 * @param {Kept} game
 * @param {boolean} canPlay
 */
function rowFor(game, canPlay) {
  const template = /** @type {HTMLTemplateElement} */ (all("#games template")[0]);
  const row = /** @type {DocumentFragment} */ (template.content.cloneNode(true));
  const [link, news, button] = all("a, small, button", row);
  link.textContent = titleOf(game);
  if (game.isSent) link.setAttribute("href", `/offline?review=${game.id}`);
  else if (canPlay) link.setAttribute("href", addressOf(game));
  news.textContent = newsOf(game);
  button.hidden = game.isOver && !game.refused;
  button.addEventListener("click", async () => {
    if (!confirm("Delete this game from this device? It won’t be in your records.")) return;
    await changing(game.id, () => shelf.delete(game.id));
    await listTheGames(canPlay);
  });
  return row;
}

/** @param {boolean} canPlay whether there is a copy to play them with */
export async function listTheGames(canPlay) {
  const games = (await shelf.all()).filter(({ hand }) => hand);
  games.sort((one, other) => Number(one.isOver) - Number(other.isOver) || other.moved - one.moved);
  all("#games ul")[0].replaceChildren(...games.map((game) => rowFor(game, canPlay)));
  byId("games").hidden = !games.length;
  // On a phone the list is below the first screen.
  const unfinished = games.find(({ isOver }) => !isOver);
  Object.assign(byId("carry-on"), {
    hidden: !unfinished,
    href: unfinished ? addressOf(unfinished) : "",
    textContent: unfinished && `Carry on with your game, ${unfinished.scores.join("–")}`,
  });
}

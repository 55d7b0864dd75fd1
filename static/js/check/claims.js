// What a receipt only states. It is named as unproved, and fails if the rest contradicts it.
// verifier/receipts/claims.py does the same, and one set of samples tests both.

import { formNamed, seatsOf } from "./forms.js";

const DEALT_BY = new Map([
  ["device", "it was played offline, so the player’s own device dealt it"],
  ["arena", "it was played in the arena, so whoever ran that chose the seeds"],
  [
    "repeat",
    "its deals were repeated from an earlier game, or set for everyone, and were not made with this player’s seed",
  ],
]);

/**
 * @typedef {import("./deals.js").Receipt} Receipt
 * @typedef {import("./findings.js").Findings} Findings
 */

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 */
export function checkClaims(findings, receipt) {
  const { assisted, commitments, game, hands, players } = receipt;
  const seats = seatsOf(formNamed(receipt.rules));
  const people = commitments[0].seats.map(({ seat }) => seat);
  // Every person gives a seed for the first deal.
  const computers = hands.length ? seats.filter((seat) => !people.includes(seat)) : [];

  if (players?.length) {
    const others = findings.names.slice(0, -1).join(", ");
    findings.addStated("players", `the players were ${others} and ${findings.names.at(-1)}`);
  }
  for (const seat of seats) checkName(findings, receipt, seat, computers.includes(seat));
  if (assisted === true && !mayHaveBeenAlone(receipt, people)) {
    findings.add("failed", null, "assisted", "a game between people has no hints or undos");
  } else if (assisted !== undefined && assisted !== null) {
    const was = assisted === false ? "was not" : "was";
    findings.addStated("assisted", `it ${was} assisted by a hint, an undo or a replay`);
  }
  const fault = faultInEnding(receipt, computers);
  if (fault) findings.add("failed", null, "result", fault);
  checkMuggins(findings, receipt);
  const dealtBy = DEALT_BY.get(`${receipt.dealt_by}`);
  if (dealtBy) findings.addStated("dealt_by", dealtBy);
  if (typeof receipt.first_dealer === "number") {
    const giver = receipt.dealt_by === "arena" ? "the arena" : "a match";
    const who = findings.names[receipt.first_dealer];
    findings.addStated("first_dealer", `${giver} gave ${who} the first deal, with no cut`);
  }
  for (const [at, { seats: givers }] of commitments.entries()) {
    if (!at || givers.length !== 1) continue;
    const who = findings.names[givers[0].seat];
    findings.addStated(`commitments[${at}].seats`, `it was ${who} who took over the deal`);
  }
  if (game) findings.addStated("game", `its address is ${`${game}`.slice(0, 100)}`);
}

/**
 * For a check that doesn't replay the moves.
 * @param {Findings} findings
 * @param {Receipt} receipt
 */
export function stateTheResult(findings, { hands, result, rules }) {
  if (hands.length)
    findings.addStated("result", "the moves and their scores, until they are replayed");
  if (!result) return;
  const { sides } = formNamed(rules);
  const winners = findings.names.filter((_, seat) => seat % sides === result.winner);
  const won = winners.length ? `, and ${winners.join(" and ")} won` : "";
  findings.addStated("result", `${isPeggedOut(result) ? "played to " : ""}${result.reason}${won}`);
}

/**
 * One person against bots: from the start or, in a larger game, once the rest had resigned.
 * @param {Receipt} receipt
 * @param {number[]} people
 */
function mayHaveBeenAlone({ hands, result, rules }, people) {
  if (formNamed(rules).seats === 2) return people.length <= 1;
  const covered = hands.flatMap(({ moves }) =>
    moves.filter(({ by }) => by).map(({ seat }) => seat),
  );
  const stayed = people.filter((seat) => !covered.includes(seat));
  return result?.reason === "resigned" || stayed.length <= 1;
}

/** @param {{reason: string}} result */
function isPeggedOut({ reason }) {
  return /^\d+$/.test(reason);
}

/**
 * Under muggins every hand has claims, but for a last one that ended before its show.
 * @param {Findings} findings
 * @param {Receipt} receipt
 */
function checkMuggins(findings, { hands, muggins, result }) {
  for (const [at, { moves }] of hands.entries()) {
    const hasClaims = moves.some(({ claim }) => typeof claim === "number");
    if (hasClaims && !muggins) {
      findings.add("failed", at + 1, "moves", "it has a claim, but this game has no muggins");
    } else if (muggins && !hasClaims && !(result && at === hands.length - 1)) {
      findings.add("failed", at + 1, "moves", "it has no claim, but this game has muggins");
    }
  }
}

/**
 * @param {Findings} findings
 * @param {Receipt} receipt
 * @param {number} seat
 * @param {boolean} isComputer
 */
function checkName(findings, { hands }, seat, isComputer) {
  const [name, field] = [findings.names[seat], `players[${seat}]`];
  const level = name
    .replaceAll(" ", "")
    .toLowerCase()
    .match(/^computer\((\w+)\)$/)?.[1];
  if (!isComputer) {
    // A person may take any name.
    const detail = `${name} gave a seed, as only a person does`;
    if (level && hands.length) findings.add("not checked", null, field, detail);
    return;
  }
  const moves = hands.flatMap((hand) => hand.moves).filter((move) => move.seat === seat && move.by);
  const bots = [...new Set(moves.map(({ by }) => `${by}`))].sort();
  const listed = bots.join(" and ").slice(0, 60);
  if (level && bots.some((bot) => bot.split("/")[0] !== level)) {
    findings.add("failed", null, field, `it says ${name}, but that seat’s moves are by ${listed}`);
  } else if (bots.length && !level) {
    findings.add("not checked", null, field, `${name} is a computer, whose moves are by ${listed}`);
  }
}

/**
 * @param {Receipt} receipt
 * @param {number[]} computers
 */
function faultInEnding({ result, rules }, computers) {
  if (!result) return "";
  const form = formNamed(rules);
  const { reason, winner } = result;
  const losers = seatsOf(form).filter((seat) => seat % form.sides !== winner);
  if (winner !== null && losers.length === form.seats) return "this form has no such side";
  if (isPeggedOut(result) && Number(reason) !== form.gameHole) {
    return `a ${rules} game is played to ${form.gameHole}, and not ${reason}`;
  }
  if ((winner === null) !== ["aborted", "expired"].includes(reason)) {
    return `a game that ends as ${reason} has ${winner === null ? "a" : "no"} winner`;
  }
  if (reason === "resigned" && losers.every((seat) => computers.includes(seat))) {
    return "it says that the computer resigned, which it never does";
  }
  if (reason !== "taken") return "";
  if (form.seats > 2) return "with more than two playing, nobody can take the game";
  return computers.length ? "a game against the computer can’t be taken" : "";
}

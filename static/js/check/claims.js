// What a receipt only states. It is named as unproved, and fails if the rest contradicts it.
// verifier/receipts/claims.py does the same, and one set of samples tests both.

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
  const people = commitments[0].seats.map(({ seat }) => seat);
  // Every person gives a seed for the first deal.
  const computers = hands.length ? [0, 1].filter((seat) => !people.includes(seat)) : [];

  if (players?.length)
    findings.addStated("players", `the players were ${findings.names.join(" and ")}`);
  for (const seat of [0, 1]) checkName(findings, receipt, seat, computers.includes(seat));
  if (assisted === true && people.length > 1) {
    findings.add("failed", null, "assisted", "a game between people has no hints or undos");
  } else if (assisted !== undefined && assisted !== null) {
    const was = assisted === false ? "was not" : "was";
    findings.addStated("assisted", `it ${was} assisted by a hint, an undo or a replay`);
  }
  const fault = faultInEnding(receipt, computers);
  if (fault) findings.add("failed", null, "result", fault);
  for (const [at, { seats }] of commitments.entries()) {
    if (!at || seats.length !== 1) continue;
    const who = findings.names[seats[0].seat];
    findings.addStated(`commitments[${at}].seats`, `it was ${who} who took over the deal`);
  }
  if (game) findings.addStated("game", `its address is ${`${game}`.slice(0, 100)}`);
}

/**
 * For a check that doesn't replay the moves.
 * @param {Findings} findings
 * @param {Receipt} receipt
 */
export function stateTheResult(findings, { hands, result }) {
  if (hands.length)
    findings.addStated("result", "the moves and their scores, until they are replayed");
  if (!result) return;
  const won = result.winner === null ? "" : `, and ${findings.names[result.winner]} won`;
  findings.addStated(
    "result",
    `${result.reason === "121" ? "played to 121" : result.reason}${won}`,
  );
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
function faultInEnding({ result }, computers) {
  if (!result || result.reason === "121") return "";
  const { reason, winner } = result;
  if ((winner === null) !== ["aborted", "expired"].includes(reason)) {
    return `a game that ends as ${reason} has ${winner === null ? "a" : "no"} winner`;
  }
  if (reason === "resigned" && computers.some((seat) => seat !== winner)) {
    return "it says that the computer resigned, which it never does";
  }
  return reason === "taken" && computers.length ? "a game against the computer can’t be taken" : "";
}

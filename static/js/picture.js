// Save as picture: a club's results, drawn with this device's own letters, whatever the alphabet.

import { notify, onClick } from "./page.js";

/**
 * @typedef {{place: number, name: string, figures: string[]}} Line
 * @typedef {{club: string, title: string, headings: string[], lines: Line[], honours: string[]}}
 *   Bulletin
 */

// In pixels. Past a dozen lines it takes a second column, as tall pictures are cropped in a feed.
const [COLUMN, ALONE, MARGIN, ROW, FIGURE, BANNER] = [760, 960, 60, 58, 118, 210];
const [FELT, GOLD, PAPER, STRIPE] = ["#1f5c44", "#f5cd62", "#fffdf7", "#f3ede0"];
const [INK, SOFT_INK] = ["#25211b", "#5f5748"];

const tokens = getComputedStyle(document.documentElement);
const [SERIF, SANS] = ["--serif", "--sans"].map((name) => tokens.getPropertyValue(name));
const HONOUR = `28px ${SANS}`;

class Picture {
  canvas = document.createElement("canvas");
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));

  /** @param {Bulletin} bulletin */
  constructor({ club, title, headings, lines, honours }) {
    const columns = lines.length > 60 ? 3 : lines.length > 12 ? 2 : 1;
    const [rows, width] = [Math.ceil(lines.length / columns), columns > 1 ? COLUMN : ALONE];
    const inside = columns * (width + MARGIN) - MARGIN;
    const notes = honours.flatMap((each) => this.#wrapped(each, inside));
    const notesFrom = BANNER + (rows ? ROW * (rows + 1) + 30 : 0) + 30;
    this.canvas.width = inside + 2 * MARGIN;
    this.canvas.height = notesFrom + 44 * notes.length + 70;

    this.#fill(PAPER, 0, 0, this.canvas.width, this.canvas.height);
    this.#fill(FELT, 0, 0, this.canvas.width, BANNER);
    this.#write(club, `700 64px ${SERIF}`, PAPER, MARGIN, 78, inside);
    this.#write(title, `36px ${SANS}`, GOLD, MARGIN, 152, inside);
    for (let n = 0; n < columns && rows; n++) {
      const its = lines.slice(n * rows, (n + 1) * rows);
      this.#column(headings, its, MARGIN + n * (width + MARGIN), width);
    }
    for (const [n, note] of notes.entries()) {
      this.#write(note, HONOUR, INK, MARGIN, notesFrom + 44 * n + 22, inside);
    }
    const foot = this.canvas.height - 36;
    this.#write("Fifteen Two", `700 24px ${SERIF}`, SOFT_INK, MARGIN + inside, foot, 300, "right");
  }

  /**
   * @param {string[]} headings
   * @param {Line[]} lines
   * @param {number} left
   * @param {number} width
   */
  #column(headings, lines, left, width) {
    const edge = (/** @type {number} */ n) =>
      left + width - 14 - FIGURE * (headings.length - 1 - n);
    let y = BANNER + ROW / 2 + 20;
    for (const [n, heading] of headings.entries()) {
      this.#write(heading, `700 22px ${SANS}`, SOFT_INK, edge(n), y, n ? FIGURE : 200, "right");
    }
    for (const [row, { place, name, figures }] of lines.entries()) {
      y += ROW;
      const [bold, font] = [`700 32px ${SANS}`, `${place === 1 ? 700 : 400} 32px ${SANS}`];
      this.#fill(place === 1 ? GOLD : row % 2 ? PAPER : STRIPE, left, y - ROW / 2, width, ROW);
      this.#write(String(place), font, INK, left + 56, y, 50, "right");
      this.#write(name, font, INK, left + 76, y, edge(0) - left - 160);
      for (const [n, figure] of figures.entries()) {
        this.#write(figure.replace("-", "−"), n ? font : bold, INK, edge(n), y, 100, "right");
      }
    }
  }

  /**
   * @param {string} text
   * @param {number} width
   */
  #wrapped(text, width) {
    // eslint-disable-next-line no-restricted-properties -- a canvas has always had one
    this.#pen.font = HONOUR;
    const [first, ...others] = text.split(", ");
    const lines = [first];
    for (const part of others) {
      const last = lines.pop();
      const fits = this.#pen.measureText(`${last}, ${part},`).width < width;
      lines.push(...(fits ? [`${last}, ${part}`] : [`${last},`, part]));
    }
    return lines;
  }

  /**
   * @param {string} colour
   * @param {[number, number, number, number]} area
   */
  #fill(colour, ...area) {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(...area);
  }

  /**
   * Text that is wider than `room` is squeezed into it.
   * @param {string} text
   * @param {string} font
   * @param {string} colour
   * @param {number} x
   * @param {number} y
   * @param {number} room
   * @param {CanvasTextAlign} [textAlign]
   */
  #write(text, font, colour, x, y, room, textAlign = "left") {
    Object.assign(this.#pen, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    this.#pen.fillText(text, x, y, room);
  }
}

onClick("[data-picture]", ({ dataset }) => {
  /** @type {Bulletin} */
  const bulletin = JSON.parse(dataset.picture ?? "");
  new Picture(bulletin).canvas.toBlob((picture) => {
    if (!picture) return notify("This browser couldn’t draw the picture.");
    const [href, download] = [
      URL.createObjectURL(picture),
      `${bulletin.club}, ${bulletin.title}.png`,
    ];
    Object.assign(document.createElement("a"), { href, download }).click();
  });
});

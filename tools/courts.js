// `make vendor` runs this. It cuts the upper figure out of each of Adrian Kennard's court cards.

import { writeFileSync } from "node:fs";
import * as deck from "@letele/playing-cards/dist/index.esm.js";
import { renderToStaticMarkup } from "react-dom/server";
import { optimize } from "svgo";

const cards = new Map(Object.entries(deck));

for (const rank of "JQK") {
  for (const suit of "CDHS") {
    const card = renderToStaticMarkup(cards.get(suit + rank.toLowerCase())({}));
    const [drawings] = card.match(/<defs>.*<\/defs>/);
    const layers = card.match(/<use[^>]* width="164.8"[^>]*><\/use>/g).join("");
    const figure = `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
      viewBox="-82 -130 164 164">${drawings}${layers}</svg>`;
    const overrides = {
      convertPathData: { floatPrecision: 0, convertToQ: false, curveSmoothShorthands: false },
    };
    const plugins = [{ name: "preset-default", params: { overrides } }];
    writeFileSync(`static/vendor/courts/${rank}${suit}.svg`, optimize(figure, { plugins }).data);
  }
}

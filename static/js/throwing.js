// A discard on a page's own felt can be sent once it has the right number of cards, and no sooner.

import { all } from "./page.js";

const send = document.getElementById("throw");

function settle() {
  const ticked = all("#held :checked").length;
  send?.toggleAttribute("disabled", ticked !== Number(send.dataset.cards));
}

document.addEventListener("change", settle);
window.addEventListener("pageshow", settle);
settle();

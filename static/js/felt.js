// Cards are as large as the felt's height allows. Safari 15 has no container units, so the
// stylesheet is told that height from here.

import { byId } from "./page.js";

new ResizeObserver(([{ contentRect }]) => {
  document.documentElement.style.setProperty("--felt-height", `${contentRect.height}px`);
}).observe(byId("felt"));

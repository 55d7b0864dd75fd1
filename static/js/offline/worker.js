// The worker in which Python runs. offline/parcels.py writes the script that calls `serve`.

const SITE = "/site";

/** @typedef {{pyodide: string, archives: string[]}} Given */

/** @param {string} address */
async function kept(address) {
  const response = await caches.match(address);
  if (!response) throw new Error(`${address} is not in the copy`);
  return response;
}

/**
 * @param {Given} given
 * @param {{library?: string, archives: string[]}} from
 * @returns {Promise<any>} Pyodide, with our code on its path
 */
async function start({ pyodide: indexURL }, { library, archives }) {
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  const [pyodide, ...contents] = await Promise.all([
    loadPyodide({ indexURL, ...(library && { stdLibURL: library }), env: { PYTHONPATH: SITE } }),
    ...archives.map(async (address) => (await kept(address)).arrayBuffer()),
  ]);
  for (const each of contents) pyodide.unpackArchive(each, "zip", { extractDir: SITE });
  pyodide.pyimport("importlib").invalidate_caches();
  return pyodide;
}

/** @param {Given} given */
export function serve(given) {
  const beside = (/** @type {string} */ name) => new URL(name, location.href).href;
  const compiled = { library: beside("library.zip"), archives: [beside("site.zip")] };
  /** @type {Promise<any> | undefined} */
  let started;
  /** @type {any} */
  let table;
  const device = async (/** @type {string} */ module) => {
    started ??= start(given, compiled);
    return (await started).pyimport(`offline.device.${module}`);
  };

  /** @type {Record<string, (...given: string[]) => unknown>} */
  const jobs = {
    async compile() {
      const compiling = (await start(given, given)).pyimport("offline.device.compiling");
      const site = compiling.compiled_site().toJs();
      return [compiling.compiled_library().toJs(), site];
    },
    async sit(game) {
      table = (await device("worker")).Table(game);
    },
    move: (...given) => JSON.parse(table.move(...given)),
    parts: (...given) => JSON.parse(table.parts(...given)),
    count: async (query) => (await device("counter")).count(query),
  };

  addEventListener("message", async ({ data: { asked, job, given } }) => {
    try {
      postMessage({ asked, answer: await jobs[job](...given) });
    } catch (error) {
      postMessage({ asked, error: String(error) });
    }
  });
}

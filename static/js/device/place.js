/** Where the app was loaded from, and where a table is kept. Workers use this too. */

const ROOT = new URL("../../../", import.meta.url);

/** A file's address, from its path below the site's root: "/sw.js". @param {string} path */
export function siteUrl(path) {
  return new URL(`.${path}`, ROOT).href;
}

/** The id of a table on this device starts with `DeviceStore.id_prefix`. @param {string} table */
export function isOnDevice(table) {
  return table.startsWith("my");
}

/** The id of the table that an API path is about, or "". @param {string} path */
export function tableIn(path) {
  return /^\/api\/tables\/(\w+)/.exec(path)?.[1] ?? "";
}

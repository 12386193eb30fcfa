/** The page's entry: shows the home page, the join page or a table, by the address. */
import { Toasts } from "./controls/index.js";
import { ignoreSecondTaps } from "./controls/second-tap.js";
import { isOnDevice } from "./device/place.js";
import { keepFocus } from "./frame/focus.js";
import { Table } from "./frame/table.js";
import { lazy } from "./lazy.js";
import { html, render } from "./lib.js";
import { Join } from "./on-demand.js";
import { hasServer, route } from "./router.js";
import { keepAppForOffline } from "./sync/index.js";

const Home = lazy(() => import("./home/home.js"), "Home", { styles: ["home"] });

function Page() {
  const [, id] = route.value;
  if (!id || !(hasServer || isOnDevice(id))) return html`<${Home} />`;
  if (id === "join") return html`<${Join} />`;
  return html`<${Table} key=${id} id=${id} />`;
}

render(html`<${Page} /><${Toasts} />`, /** @type {HTMLElement} */ (document.getElementById("app")));

ignoreSecondTaps();
keepFocus();
keepAppForOffline();

import { lazy } from "./lazy.js";
import { html, render } from "./lib.js";
import { Toasts } from "./parts/toast.js";
import { route } from "./router.js";
import { keepFocus } from "./shell/focus.js";
import { Table } from "./shell/table.js";
import { Join } from "./slots.js";
import { keepAppForOffline } from "./sync/index.js";

const Home = lazy(() => import("./shell/home.js"), "Home");

function Page() {
  const [, id] = route.value;
  if (!id) return html`<${Home} />`;
  if (id === "join") return html`<${Join} />`;
  return html`<${Table} key=${id} id=${id} />`;
}

render(html`<${Page} /><${Toasts} />`, /** @type {HTMLElement} */ (document.getElementById("app")));

keepFocus();
keepAppForOffline();

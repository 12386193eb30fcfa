/** The engine takes longest to start, so where it is sure to be wanted it starts before the rest of the page loads. */
import { hasServer, route } from "../router.js";
import { startEngine } from "./engine.js";
import { isOnDevice } from "./place.js";

const [, table = ""] = route.value;
if (!hasServer || isOnDevice(table)) startEngine(table);

// `npm run build`. It also runs before tests and packing, so that each works in a fresh clone.
import "./check-node.js";

// An old Node would fail to parse a static import before the check could run.
import("./set-up.js").then(({ prepare }) => prepare());

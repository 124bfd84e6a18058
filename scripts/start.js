// `npm start` and guess.sh: the command, in this same process, once it is built.
import "./check-node.js";

// An old Node would fail to parse a static import before the check could run.
import("./set-up.js").then(({ start }) => start());

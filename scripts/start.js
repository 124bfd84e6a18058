// `npm start` and guess.sh: builds the command if needed, and runs it in this process.
import "./check-node.js";

// An old Node would fail to parse a static import before the check could run.
import("./set-up.js").then(({ start }) => start());

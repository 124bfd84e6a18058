// What the page's JSX compiles to calls of.
export { Fragment, h } from "preact";

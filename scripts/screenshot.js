// Makes the README's picture from the built page, and the home screen's icons.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";
import { root } from "./set-up.js";

const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1100, height: 720 },
  reducedMotion: "reduce",
});
await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#number=100`);
for (const guess of ["50", "75", "88", "94", "97", "99", "100"]) {
  await page.getByLabel("Your guess").fill(guess);
  await page.keyboard.press("Enter");
}
await page.getByText("always enough").waitFor();
await page.screenshot({ path: join(root, "docs", "screenshot.png") });

// The logo stays near the middle, since a phone may crop the icon to any shape.
await page.setContent(`<body style="margin: 0"><svg viewBox="-6 -6 44 44" style="display: block; background: #4338ca">
  <path d="M8 9h16M16 16h8M16 23h2" stroke="#fff" stroke-width="4" stroke-linecap="round"/></svg>`);
for (const size of [192, 512]) {
  await page.setViewportSize({ width: size, height: size });
  await page.screenshot({ path: join(root, "src", "web", "site", `icon-${size}.png`) });
}
await browser.close();

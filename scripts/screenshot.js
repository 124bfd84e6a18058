// Makes the README's picture from the built page.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchBrowser } from "./browser.js";
import { root } from "./set-up.js";

const browser = await launchBrowser();
const page = await browser.newPage({
  viewport: { width: 1100, height: 680 },
  reducedMotion: "reduce",
});
await page.goto(`${pathToFileURL(join(root, "dist", "index.html"))}#number=42&coach`);
for (const guess of ["50", "25", "37", "45"]) {
  await page.getByLabel("Your guess").fill(guess);
  await page.keyboard.press("Enter");
}
await page.getByText("7 candidates left").waitFor();
await page.screenshot({ path: join(root, "docs", "screenshot.png") });
await browser.close();

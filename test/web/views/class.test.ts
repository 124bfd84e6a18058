import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import {
  goToSchool,
  inBrowser,
  open,
  openTab,
  PHONE,
  PROJECTOR,
  SCHOOL,
} from "../../support/page.js";

async function openAtSchool(options) {
  const tab = await open("", options);
  await goToSchool(tab);
  return tab;
}

async function chooseOrigin(tab, origin, label, value) {
  await tab.settings();
  await tab.page.getByLabel("Who picks the number").selectOption(origin);
  await tab.type(tab.page.getByLabel(label, { exact: true }), value);
}

inBrowser("setting up a game for a class", () => {
  test("in the dark theme, the projected QR code leads to the game, and hides the number", async () => {
    const teacher = await openAtSchool({ ...PROJECTOR, colorScheme: "dark" });
    await chooseOrigin(teacher, "number", "Number", "37");
    await teacher.press("QR code");
    expect(await teacher.text("main")).not.toMatch(/37|only on this computer/);
    expect((await teacher.page.locator("canvas").boundingBox()).height).toBeGreaterThan(1000);

    const { data, width, height } = PNG.sync.read(await teacher.page.screenshot());
    const address = jsQR(new Uint8ClampedArray(data), width, height).data;
    expect(address).toBe(`${SCHOOL}#code=gaqyce`);
    expect(await teacher.text(".address")).toBe(address);
    const pupil = await openTab(teacher.context, address);
    await pupil.guess(37);
    await pupil.says("in 1 turn!");
  });

  test("the class's QR code leads to round 1, and the page says when the word alone would not", async () => {
    const teacher = await openAtSchool(PROJECTOR);
    await teacher.press("Games");
    await teacher.page.getByLabel("Hard").check();
    await teacher.press("Lead a class");
    await teacher.page.getByLabel("The class's word").fill("otter");
    await teacher.shows("A word alone gives the usual 1–100.");
    const { data, width, height } = PNG.sync.read(await teacher.page.screenshot());
    expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(
      `${SCHOOL}#difficulty=hard&seed=otter&class`,
    );
  });

  test("a pupil's own set-up is used for a class only if they tick it", async () => {
    const tab = await open("#difficulty=hard");
    for (const [isTicked, range] of [
      [false, "1 and 100."],
      [true, "1 and 1000."],
    ]) {
      for (const name of ["Games", "Join a class"]) await tab.press(name);
      await tab.page.getByRole("checkbox").setChecked(isTicked);
      await tab.page.getByLabel("The word on").fill("otter");
      await tab.press("Join");
      await tab.says(range);
    }
  });

  test("Copy link on a file:// page gives only the ending, with no path, and shows the seed", async () => {
    const tab = await open();
    await chooseOrigin(tab, "seed", "Seed", "friday");
    await tab.press("Copy link");
    await tab.shows("this is only a link's ending");
    await expect
      .poll(() => tab.page.evaluate(() => navigator.clipboard.readText()))
      .toBe("#seed=friday");
    expect(await tab.text(".seed")).toBe("friday");
    expect(await tab.button("QR code").count()).toBe(0);
  });

  test("an out-of-range secret number is never shown, from the form or from a link", async () => {
    const tab = await open("#number=370");
    await tab.shows("out of range");
    expect(await tab.text("main")).not.toContain("370");
    await chooseOrigin(tab, "number", "Number", "370");
    await tab.press("Copy link");
    await tab.shows("out of range");
    expect(await tab.text("main")).not.toContain("370");
  });

  test("a setting's chip stays through every card, and says when it is not in force", async () => {
    const tab = await open("", PHONE);
    await chooseOrigin(tab, "number", "Number", "37");
    await tab.page.getByRole("checkbox", { name: "Coach" }).check();
    const chips = () => tab.text(".setting-chips");
    await tab.page.getByLabel("Reverse").check();
    expect(await chips()).toBe("A number that you set (not in force) ×Coach (not in force) ×");
    await tab.page.getByLabel("Easy").check();
    await tab.shows("Not ready yet.");
    await tab.page.getByLabel("Hard").check();
    expect(await chips()).toBe("A number that you set ×Coach ×");
    await tab.press("Remove: Coach");
    expect(await chips()).toBe("A number that you set ×");
  });

  test("choosing Hundredths starts a decimal game, whose keypad has a decimal point", async () => {
    const tab = await open("", PHONE);
    await chooseOrigin(tab, "number", "Number", "0,57");
    await tab.page.getByLabel("Kind of numbers").selectOption("Hundredths");
    await tab.press("Start");
    await tab.says("between 0.00 and 1.00.");
    await tab.guess("0.555");
    await tab.notes("0.555 is between 0.55 and 0.56.");
    for (const key of ["Decimal point", "5", "7", "Guess"]) await tab.press(key);
    await tab.says("in 1 turn!");
  });

  test("the keypad types a mixed number, which is drawn stacked after a reload", async () => {
    const tab = await open("#step=1/8&max=5&number=11/8", PHONE);
    for (const key of ["1", "Space", "1", "Fraction bar", "2", "Guess"]) await tab.press(key);
    await tab.page.reload();
    await tab.says("1 4/8Too high.12 numbers left: 0 to 1 3/8.");
    const [top, , bottom] = await Promise.all(
      (await tab.page.locator(".headline .fraction > *").all()).map((part) => part.boundingBox()),
    );
    expect(top.y + top.height).toBeLessThanOrEqual(bottom.y + 1);
  });
});

import { expect, test } from "vitest";
import { inBrowser, open, PHONE } from "../../support/page.js";

const guesses = (tab) => tab.page.locator(".turns .numeral").allTextContents();

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

inBrowser("touch, double presses and stray input", () => {
  test("a tap on a tile is a guess, and a tap on a grey tile does nothing", async () => {
    const tab = await open("#max=10&number=7", PHONE);
    const tile = (number) => tab.page.locator(".tile").nth(number - 1);
    await tile(5).tap();
    await tile(2).tap({ force: true });
    expect(await guesses(tab)).toEqual(["5"]);
    await tile(7).tap();
    await tab.says("in 2 turns!");
  });

  test("a double tap that drifts across one liar tile spends one guess", async () => {
    const tab = await open("#game=liar&max=10&number=2", PHONE);
    const { x, y, width, height } = await tab.page.locator(".tile").nth(7).boundingBox();
    await tab.page.touchscreen.tap(x + width / 2 - 24, y + height / 2);
    await tab.page.touchscreen.tap(x + width / 2 + 24, y + height / 2);
    expect(await guesses(tab)).toEqual(["8"]);
  });

  test("the keypad types doubled digits and a minus, with no system keyboard", async () => {
    const tab = await open("#min=-50&max=50&number=-11", PHONE);
    expect(await tab.field.getAttribute("inputmode")).toBe("none");
    for (const key of ["9", "9", "Guess", "1", "1", "2", "Delete", "Minus sign", "Guess"]) {
      await tab.page.locator("form").getByRole("button", { name: key, exact: true }).tap();
    }
    await tab.says("in 1 turn!");
  });

  test("on a German phone, the keypad's decimal comma replaces a number tapped on the line", async () => {
    const tab = await open("#step=0.01&number=0.5", { ...PHONE, locale: "de-DE" });
    await tab.page.locator(".tick").getByText("1.00").tap();
    for (const key of ["Decimal comma", "5"]) await tab.button(key).tap();
    expect(await tab.field.inputValue()).toBe(",5");
    await tab.button("Guess").tap();
    await tab.says("in 1 turn!");
  });

  test("large numbers are grouped, and the longest fits the field", async () => {
    const tab = await open("#min=-1000000000000&max=9999", PHONE);
    await tab.says("between -1,000,000,000,000 and 9999.");
    await tab.page.locator(".tick").getByText("-1,000,000,000,000").tap();
    expect(await tab.field.inputValue()).toBe("-1,000,000,000,000");
    expect(await tab.field.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  });

  test("a doubled or held Enter shows no error and starts no new round", async () => {
    const tab = await open("#number=42");
    await tab.page.keyboard.type("50\n\n");
    expect(await tab.text("#note")).toBe("");
    await tab.page.keyboard.type("42");
    await tab.page.keyboard.down("Enter");
    await tab.pause();
    await tab.page.keyboard.down("Enter");
    await tab.page.keyboard.up("Enter");
    await tab.page.keyboard.press("Enter");
    await tab.says("in 2 turns!");
  });

  test("in reverse, a double click or double tap on Higher counts as one answer", async () => {
    const desk = await open("#game=reverse");
    await desk.button("Higher").dblclick();
    expect(await guesses(desk)).toEqual(["50"]);
    const phone = await open("#game=reverse", PHONE);
    const point = await middleOf(phone.button("Higher"));
    await phone.page.touchscreen.tap(...point);
    await phone.page.touchscreen.tap(...point);
    expect(await guesses(phone)).toEqual(["50"]);
    await phone.pause();
    await phone.page.touchscreen.tap(...point);
    expect(await guesses(phone)).toEqual(["50", "75"]);
  });

  test.each(["tap", "click", "Enter"])(
    "pressing Undo three times quickly, by %s, takes back three answers",
    async (how) => {
      const tab = await open("#game=reverse", how === "tap" ? PHONE : {});
      for (let answer = 0; answer < 4; answer++) {
        await tab.press("Higher");
        await tab.pause();
      }
      for (let undo = 0; undo < 3; undo++) {
        if (how === "Enter") await tab.button("Undo").press("Enter");
        else await tab.button("Undo")[how]();
      }
      expect(await guesses(tab)).toEqual(["50"]);
    },
  );

  test("a slow double tap on Hide it makes no guess for the second player", async () => {
    const tab = await open("#max=30&two-player", PHONE);
    await tab.button("7").tap();
    const point = await middleOf(tab.button("Hide it"));
    await tab.page.touchscreen.tap(...point);
    await tab.page.evaluate(() => (window.eventTime += 600));
    await tab.page.touchscreen.tap(...point);
    await tab.says("Player 2");
    await tab.pause();
    await tab.page.touchscreen.tap(...point);
    await tab.says("Too high.");
  });

  test("a slow double tap on a liar's tile spends one guess, each time that it is asked", async () => {
    const tab = await open("#game=liar&max=20&number=3&lie=0", PHONE);
    const point = await middleOf(tab.button("10"));
    for (const expected of [["10"], ["10", "10"]]) {
      await tab.pause();
      await tab.page.touchscreen.tap(...point);
      await tab.page.evaluate(() => (window.eventTime += 700));
      await tab.page.touchscreen.tap(...point);
      expect(await guesses(tab)).toEqual(expected);
    }
  });

  test("a double tap on Play again types nothing on the keypad that takes its place", async () => {
    const tab = await open("#number=42", PHONE);
    const key = await middleOf(tab.button("2"));
    await tab.guess(42);
    await tab.button("Play again").evaluate((button, [x, y]) => {
      Object.assign(button.style, { position: "fixed", left: `${x - 9}px`, top: `${y - 9}px` });
    }, key);
    await tab.page.touchscreen.tap(...key);
    await tab.page.touchscreen.tap(...key);
    expect(await tab.field.inputValue()).toBe("");
    await tab.pause();
    await tab.page.touchscreen.tap(...key);
    expect(await tab.field.inputValue()).toBe("2");
  });

  test.each([{}, PHONE])(
    "in reverse, two clicks on the same spot both hit Undo (layout %#)",
    async (options) => {
      const tab = await open("#game=reverse&max=3", options);
      await tab.press("Higher");
      await tab.press("Lower");
      const point = await middleOf(tab.button("Undo"));
      await tab.page.mouse.click(...point);
      await tab.page.mouse.click(...point);
      await tab.says("Is it 2?");
    },
  );

  test("digits typed after pressing Hint go into the guess field", async () => {
    const tab = await open("#number=42&coach");
    await tab.press("Hint");
    await tab.page.keyboard.type("42\n");
    await tab.says("in 1 turn!");
  });

  test("Escape closes the Give up dialog, and the game goes on", async () => {
    const tab = await open("#number=42");
    await tab.guess(50);
    await tab.press("Give up");
    expect(await tab.focused()).toBe("Keep playing");
    await tab.page.keyboard.press("Escape");
    await expect.poll(() => tab.page.locator("dialog").count()).toBe(0);
    await tab.guess(42);
    await tab.says("in 2 turns!");
  });

  test("in reverse, hovering over the line does not move the question's pin", async () => {
    const tab = await open("#game=reverse");
    await tab.page.locator(".scale").hover({ position: { x: 20, y: 60 } });
    expect(await tab.text(".pin.aim")).toBe("50");
  });
});

import { solve } from "./support/binary";
import { expect, gather, giveUp, test } from "./support/fixtures";
import type { Phone } from "./support/phone";
import { challenge } from "./support/share";

/** Solves a board alone and sends it. Gives the link, and stays on its page. */
async function sendSolve(phone: Phone) {
  await phone.page.goto("/solo/3/quick");
  await phone.play(solve(await phone.board()));
  return challenge(phone);
}

async function codeOf(phone: Phone) {
  await phone.page.goto("/profile");
  await phone.press("Get a code");
  return (await phone.page.locator(".carrying .code").textContent())!;
}

const tagOf = async (phone: Phone) => (await (await phone.call("get_profile", {})).json()).tag;
const storedName = (phone: Phone) => phone.page.evaluate(() => localStorage.getItem("tilerace.name.1"));

test("a code warns of a sent run and a public name, and of nothing on a new device", async ({ ada, ben, phone }) => {
  const code = await codeOf(ben);
  await sendSolve(ada);
  await expect(await ada.call("publish_name", { name: "Ada" })).toBeOK();
  await ada.page.goto(`/carry/${code}`);
  await expect(ada.page.locator(".warning")).toContainText("has sent challenges");
  await expect(ada.page.locator(".warning")).toContainText("has a public name");
  await expect(ada.page.locator(".warning")).not.toContainText("has races");

  const tablet = await phone("Tablet");
  await tablet.page.goto(`/carry/${code}`);
  await expect(tablet.button("Use code")).toBeVisible();
  await expect(tablet.page.locator(".warning")).toHaveCount(0);
});

test("a device's own code, linked or typed, gives no warning and keeps its name", async ({ ada }) => {
  await gather(ada);
  await expect(await ada.call("publish_name", { name: "Ada" })).toBeOK();
  const tag = await tagOf(ada);
  const code = await codeOf(ada);
  await ada.page.goto(`/carry/${code}`);
  await expect(ada.page.getByText("This device is already the player of that code.")).toBeVisible();
  await expect(ada.page.locator(".warning")).toHaveCount(0);

  await ada.page.goto("/carry");
  await expect(ada.page.locator(".warning")).toBeVisible();
  await ada.page.getByLabel("Your code").fill(code);
  await expect(ada.page.locator(".warning")).toHaveCount(0);
  await ada.press("Use code");
  await expect(ada.page).toHaveURL(/\/you$/);
  expect(await storedName(ada)).toContain("Ada");
  expect(await tagOf(ada)).toBe(tag);
});

test("a cookie that a late answer puts back does not undo a code", async ({ ada, ben }) => {
  const code = await codeOf(ben);
  await ada.page.goto(`/carry/${code}`);
  await expect(ada.button("Use code")).toBeVisible();
  const before = await ada.page.context().cookies();
  await ada.press("Use code");
  await expect(ada.page).toHaveURL(/\/you$/);
  await ada.page.context().addCookies(before);
  expect(await tagOf(ada)).toBe(await tagOf(ben));
});

test("a sender sets the name of a run, and sees a try with no reload", async ({ ada, ben }) => {
  const link = await sendSolve(ada);
  await expect(ada.page.getByLabel("Your name")).toHaveValue(/\w+ \w+/);
  await ada.page.getByLabel("Your name").fill("Ada Quill");
  await ada.page.getByLabel("Your name").press("Enter");
  await expect(ada.page.getByText("It goes out under the name")).toContainText("Ada Quill");
  await expect(ada.page.getByText("Nobody has tried yet.")).toBeVisible();

  await ben.open(link);
  await expect(ben.page.getByRole("heading")).toContainText("Ada Quill");
  await ben.page.getByLabel("Your name").fill("Ben");
  await ben.press("Race this solve");
  await ben.board();
  await giveUp(ben);
  await expect(ada.page.locator(".ghost .entries li")).toHaveText([/Ben.*did not finish/], { timeout: 15_000 });
  await expect(ada.page.getByText("Nobody has tried yet.")).toHaveCount(0);
});

test("going back in a ghost's countdown and racing it again goes on with the first try", async ({ ada, ben }) => {
  await ben.open(await sendSolve(ada));
  await ben.press("Race this solve");
  await expect(ben.page.locator(".countdown")).toBeVisible();
  const first = ben.page.url();
  await ben.page.goBack();
  await ben.press("Race this solve");
  await expect(ben.page).toHaveURL(first);
  await ben.board();
  await giveUp(ben);
  await expect(ada.page.locator(".ghost .entries li")).toHaveCount(1, { timeout: 15_000 });
  await expect(ada.page.locator(".ghost .entries li")).not.toContainText("practice");
});

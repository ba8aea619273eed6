import { expect, gather, start, test } from "./support/fixtures";
import { Phone } from "./support/phone";

test("a friend types the code, is given a name, and can change it", async ({ ada, ben }) => {
  await gather(ada);
  const code = (await ada.page.locator(".code b").textContent())!;
  await ben.page.goto("/");
  for (const [typed, cause] of [
    ["abc", "A code has 6 letters and digits, and this has 3."],
    ["333333", "No race has the code 333333."],
  ]) {
    await ben.page.getByLabel("Race code").fill(typed);
    await ben.press("Join");
    await expect(ben.page.getByRole("alert")).toContainText(cause);
  }
  await ben.page.getByLabel("Race code").fill(` ${code.toLowerCase()} `);
  await ben.press("Join");
  const name = ben.page.getByLabel("Your name");
  await expect(name).toHaveValue(/^[A-Z][a-z]+ [A-Z][a-z]+$/);

  await name.fill("x".repeat(41));
  await name.press("Enter");
  await expect(ben.page.getByRole("alert")).toHaveText("A name may have at most 40 characters.");
  const awkward = "<img src=x onerror=alert(1)> سارة 🧩WWWWW";
  await name.fill(awkward);
  await name.press("Enter");
  await expect(ada.page.locator(".seats bdi")).toHaveText(awkward);
  await ada.expectToFit({ vertically: true });
});

test("the host removes a seat, watches, and starts with those who are ready", async ({ ada, ben, phone }) => {
  const [cy, dee] = [await phone("Cy"), await phone("Dee")];
  await gather(ada, ben, cy, dee);
  await ada.press("Remove Dee");
  await ada.press("Remove?");
  await expect(dee.page.getByText("The host freed your seat")).toBeVisible();
  await dee.press("Take a seat");
  await expect(dee.button("Ready")).toBeVisible();
  await ada.press("Watch");
  await ben.press("Ready");
  await ben.press("Undo ready");
  await ben.press("Ready");
  await cy.press("Ready");
  await ada.press("Start now");

  await expect(ben.ownBoard).toBeVisible();
  await expect(ada.page.locator(".rival")).toHaveCount(2);
  await expect(dee.page.getByText("The race started before you were ready")).toBeVisible();
});

test("a second tab takes the seat, and the first can take it back", async ({ ada }) => {
  const link = await gather(ada);
  const newer = new Phone(await ada.page.context().newPage(), "Ada", "touch");
  await newer.page.goto(link);
  await ada.press("Play here");
  await expect(newer.page.getByRole("heading")).toHaveText("Open in another tab");
  await expect(ada.page.locator(".seats li")).toHaveCount(1);
});

test("a race works over plain http on a home network, and the lobby says where its link works", async ({ phone, url }) => {
  const baseURL = url.replace("127.0.0.1", "laptop.lan");
  const [ada, ben] = [await phone("Ada", { baseURL }), await phone("Ben", { baseURL })];
  expect(await gather(ada, ben)).toContain(`${baseURL}/r/`);
  expect(await ada.page.evaluate(() => isSecureContext)).toBe(false);
  await expect(ada.page.getByText("This link works on this network only")).toBeVisible();
  await ada.press("Copy link");
  await expect(ada.button("Copied")).toBeVisible();
  await start(ada, ben);
});

test("a link that a chat has changed still opens the race", async ({ ada }) => {
  const link = await gather(ada);
  const code = (await ada.page.locator(".code b").textContent())!;
  for (const changed of [`${link}?fbclid=x`, `${link}/`, `${link}.`, link.toLowerCase(), link.toUpperCase(), `/r/${code}`]) {
    await ada.page.goto(changed);
    await expect(ada.page.locator(".code b")).toHaveText(code);
  }
});

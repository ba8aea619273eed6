import { expect, gather, start, test } from "./support/fixtures";

test("a friend types the code, is given a name, and can change it", async ({ ada, ben }) => {
  await gather(ada);
  const code = (await ada.page.locator(".code b").textContent())!;
  await ben.page.goto("/");
  await ben.press("Have a code?");
  for (const [typed, cause] of [
    ["abc", "A code has 8 letters and digits, and this has 3."],
    ["33333333", "No race has the code 33333333."],
  ]) {
    await ben.page.getByLabel("Race code").fill(typed);
    await ben.press("Join");
    await expect(ben.sheet.getByRole("alert")).toContainText(cause);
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
  await expect(ada.page.locator(".seats li:not(.own) bdi")).toHaveText(awkward);
  await ada.expectToFit({ vertically: true });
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

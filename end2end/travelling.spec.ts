// The journal goes with the player: in a file, through the server, and back to a browser that has lost it.

import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures";
import { download, expectUpToDate, halfPlay, importFile, keepOnServer, solveAlone, solves, total, wipe } from "./support/journal";
import type { Phone } from "./support/phone";

async function solveOne(phone: Phone) {
  await phone.page.goto("/solo/3/quick");
  await solveAlone(phone);
}

/** Makes the second device the first one's player, and takes up the offer of a copy. */
async function carry(from: Phone, to: Phone) {
  await from.page.goto("/you");
  await from.press("Get a code");
  await from.page.locator(".keep-offer").getByRole("button").click();
  await expectUpToDate(from);
  await to.page.goto(`/carry/${await from.page.locator(".carrying .code").textContent()}`);
  await to.press("Use code");
  await expectUpToDate(to);
}

test("a file merges once however often it is imported, and a bad one names its fault and changes nothing", async ({ ada, ben }) => {
  await solveOne(ben);
  await ben.press("New");
  await halfPlay(ben);
  await ben.press("New");
  await ben.page.goto("/statistics");
  const [file, sheet] = [await download(ben, "Export"), await download(ben, "Export as CSV")];
  const everything = await download(ben, "Download");

  await ada.page.goto("/statistics");
  await importFile(ada, file.replace(/"route":"\w+"/, '"route":"U9"').replace(/"gaps":"[\d ]+"/, '"gaps":""'));
  await expect(ada.page.locator(".files .problem")).toContainText("Solve 1 cannot be right: its moves do not agree");
  await importFile(ada, sheet.replace("false,,3", "false,,three"));
  await expect(ada.page.locator(".files .problem")).toContainText(/Line 3 has “.?three.?” under “moves”.*Nothing was imported/);
  await expect(solves(ada)).toHaveCount(0);

  for (const [text, news] of [
    [sheet.replaceAll(",", ";").toUpperCase(), "2 solves imported."],
    [file, "2 solves imported."],
    [file, "Nothing new"],
    [sheet, "Nothing new"],
    [everything, "Nothing new"],
  ]) {
    await importFile(ada, text);
    await expect(ada.page.locator(".files [role=status]")).toContainText(news);
    await expect(total(ada, "Finished")).toHaveText("1 of 2");
  }
  expect(await download(ada, "Export")).toBe(file);

  const released = readFileSync(new URL("fixtures/statistics-1.csv", import.meta.url), "utf8");
  await importFile(ada, released);
  await expect(solves(ada)).toHaveCount(2 + released.trim().split("\n").length - 1);
});

test("two devices that play and strike offline then hold the same journal, until the player is deleted", async ({ ada, ben }) => {
  await solveOne(ada);
  await carry(ada, ben);
  await expect(solves(ben)).toHaveCount(1);
  for (const each of [ada, ben]) await each.page.context().setOffline(true);
  await solves(ben).click();
  await ben.press("Strike from my statistics");
  for (const each of [ada, ben]) {
    await each.follow("Play");
    await each.playAlone("3×3 full");
    await solveAlone(each);
    await each.follow("Home");
    await each.follow("You");
    await expect(solves(each)).toHaveCount(2);
  }
  for (const each of [ada, ben]) {
    await each.page.context().setOffline(false);
    await expectUpToDate(each);
  }
  await ada.page.reload();
  for (const each of [ada, ben]) await expect(solves(each)).toHaveText([/full/, /full/, /Struck/]);
  expect(await download(ada, "Export")).toBe(await download(ben, "Export"));

  await ben.press("Delete my data");
  await ben.page.getByRole("button", { name: "Delete for good?" }).click();
  await expect(solves(ben)).toHaveCount(0);
  await ada.page.reload();
  await expect(ada.button("Keep my solves on the server")).toBeVisible();
  expect(JSON.parse(await download(ada, "Download")).server.journal).toEqual([]);
});

test("evicted storage comes back by itself, and a wiped browser by its recovery link, with its table", async ({ ada, ben }) => {
  await ada.page.goto("/");
  await ada.press("Host a group");
  await expect(ada.page).toHaveURL(/~/);
  const table = ada.page.url();
  await solveOne(ada);
  await keepOnServer(ada);
  await ada.press("Save a recovery link");
  const link = (await ada.page.locator(".recovery code").textContent())!;
  const file = await download(ada, "Export");

  await wipe(ada, "indexeddb,local_storage,cache_storage");
  await ada.page.goto("/you");
  await expect(solves(ada)).toHaveCount(1);

  await wipe(ada, "all");
  await ada.page.context().clearCookies();
  await ada.page.goto("/you");
  await expect(ada.button("Keep my solves on the server")).toBeVisible();
  await expect(solves(ada)).toHaveCount(0);
  await ada.page.goto(link);
  await ada.press("Recover");
  await expect(solves(ada)).toHaveCount(1);
  expect(await download(ada, "Export")).toBe(file);
  await ada.press("Revoke the link");
  await ada.press("Revoke");
  await expect(ada.button("Save a recovery link")).toBeVisible();
  await ada.page.goto(table);
  await expect(ada.button("Start round 1")).toBeVisible();

  await solveOne(ben);
  await ben.page.goto(link);
  await expect(ben.page.getByText("The solves on this device become that player’s")).toBeVisible();
  await ben.press("Recover");
  await expect(ben.page.getByRole("alert")).toContainText("has been revoked");
});

test.describe(() => {
  test.use({ serving: { flags: ["--max-journal-kib=0"] } });

  test("a copy that is full says so, and the solve stays on the device", async ({ ben }) => {
    await keepOnServer(ben);
    await solveOne(ben);
    await ben.page.goto("/you");
    await expect(ben.page.locator(".keeping")).toContainText("are full");
    await expect(solves(ben)).toHaveCount(1);
  });
});

import { solve } from "./support/binary";
import { expect, giveUp, test } from "./support/fixtures";
import { savedRatings } from "./support/results";

test.use({ serving: { flags: [] } });

test("quick match counts who is waiting, seats them together, and offers pacers to one alone", async ({ ada, ben, phone }) => {
  const cy = await phone("Cy");
  await cy.page.goto("/quick/3");
  await ada.page.goto("/");
  await ada.press("Have a code?");
  await ada.follow("Quick match");
  await expect(ada.page.getByText("You are the only one waiting at 4×4.")).toBeVisible();
  await expect(ada.page.getByText("1 waiting at 3×3.")).toBeVisible();
  await expect(ada.page.getByText("Race the computer instead")).toBeHidden();
  await ben.page.goto("/quick");
  await expect(ada.page.getByText("2 waiting at 4×4.")).toBeVisible();

  const board = await ada.board();
  expect(await ben.board()).toBe(board);
  await giveUp(ada);
  await ben.finish(solve(board));
  expect(await ben.standings()).toEqual(await ada.standings());
  expect(await savedRatings(ben)).not.toEqual([]);

  await cy.follow("Race the computer instead");
  await giveUp(cy);
  expect((await cy.standings()).map((row) => row[1])).toEqual(["Beginner Bot", "You"]);
});

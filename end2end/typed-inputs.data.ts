// Boards and routes as people bring them, on the paste page: `scripts/check-data FOLDER`.

import { readFileSync } from "node:fs";

import { expect, test } from "./support/fixtures";

type Input = { name: string; args: string[]; stdin: string; moves?: number; refused?: string };

const lines = readFileSync(`${process.env.TILERACE_DATA}/typed_inputs.jsonl`, "utf8").trim().split("\n");

for (const { name, args, stdin, moves, refused } of lines.map((line): Input => JSON.parse(line))) {
  test(`the paste page reads ${name}`, async ({ ada }) => {
    const flag = (flag: string) => (args.includes(flag) ? args[args.indexOf(flag) + 1] : undefined);
    const values = args.slice(1).filter((arg, nth) => !arg.startsWith("--") && !args[nth].startsWith("--"));
    const text = stdin || values.join("\n");
    await ada.page.goto("/paste");
    await ada.page.getByLabel("Board").fill(text);
    if (flag("--goal") === "gap-first") await ada.page.getByLabel("Gap first").check();
    await ada.press("Play it");
    if (flag("--size")) await ada.press(`${flag("--size")}×${flag("--size")}`);
    if (refused || !text) {
      await expect(ada.page.getByRole("alert")).toHaveText(new RegExp(refused ?? "has 0"));
    } else {
      await expect(ada.page.locator(".fewest")).toHaveText(moves ? `Fewest ${moves}` : /^Fewest \d+$/);
    }
  });
}

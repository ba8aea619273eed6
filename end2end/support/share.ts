// The Share button, and the device's share sheet.

import { expect } from "@playwright/test";

import type { Phone } from "./phone";

/** Presses Share. Gives the text that is sent, and the link at its end. */
export async function share(phone: Phone, button = "Share") {
  await phone.press(button);
  const sent = phone.sheet.locator(".sent-text");
  await expect(sent).toContainText("http");
  const text = (await sent.textContent())!;
  return { text, link: text.split("\n").at(-1)! };
}

/** Shares a finish, and goes on to its challenge's page. Gives the link. */
export async function challenge(phone: Phone, button = "Share") {
  const { link } = await share(phone, button);
  await phone.follow("See who tries");
  await phone.page.locator(".ghost").waitFor();
  return link;
}

export type Shared = { text: string; files: { name: string; type: string; width: number; height: number }[] };

/** Gives a phone a share sheet, which refuses its first few calls as Safari does a stale tap. Gives all that it took. */
export async function withShareSheet({ page }: Phone, refusals = 0) {
  const taken: Shared[] = [];
  await page.exposeFunction("takeShared", (shared: Shared) => taken.push(shared));
  await page.addInitScript((left) => {
    const describe = async (file: File) => {
      const { width, height } = await createImageBitmap(file);
      return { name: file.name, type: file.type, width, height };
    };
    navigator.canShare = () => true;
    navigator.share = async ({ text, files = [] } = {}) => {
      if (left-- > 0) throw new DOMException("The tap is stale.", "NotAllowedError");
      await Reflect.get(window, "takeShared")({ text, files: await Promise.all(files.map(describe)) });
    };
  }, refusals);
  return taken;
}

import { randomBytes } from "node:crypto";

import { expect } from "@playwright/test";

/** A pupil with no browser, who speaks the protocol and is present by polling. */
export class Pupil {
  private readonly cookie = `tilerace=1.${randomBytes(16).toString("hex")}`;
  private timer?: NodeJS.Timeout;
  private seat = 0;
  private tab = 0;
  race = "";

  constructor(
    private readonly url: string,
    readonly name: string,
  ) {}

  async call(name: string, args: object) {
    const headers = { "content-type": "application/json", cookie: this.cookie };
    const body = JSON.stringify({ race: this.race, ...args });
    return (await fetch(`${this.url}/api/${name}`, { method: "POST", headers, body })).json();
  }

  private poll(report?: object) {
    return this.call("poll_scene", { poll: { tab: this.tab, ping: 0, report } });
  }

  /** Comes to whatever race the table is at, and stays until `leave`. */
  async enter(table: string) {
    const { you, scene, now } = await this.call("enter_table", { table, name: this.name });
    [this.seat, this.race, this.tab] = [you, scene.race.id, now];
    await this.poll();
    // A server that is restarting does not answer.
    this.timer ??= setInterval(() => this.poll().catch(() => {}), 2_000);
  }

  leave() {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  async scene() {
    return (await this.call("enter_race", {})).scene;
  }

  /** Sends these moves as made at one time from GO, and then says that the seat has finished or given up. */
  async play(moves: string[], at: number, declares: "finished" | "gave_up") {
    const { messages } = await this.poll({ seat: this.seat, from: 0, moves: { route: moves.join(""), times: moves.map(() => at) }, declares });
    expect(messages).toHaveLength(1);
  }
}

import { expect, test } from "vitest";
import type { OpeningsStatus, TunnelStatus } from "@/api/types";
import { addressNews, briefly, closedAmong, shutsGuestsOut, wayIn } from "./openings";

const HOME = "http://192.168.1.20:8712/";
const FAR = "https://kitchen.tailnet.test";

function openings(urls: string[], state: TunnelStatus["state"]): OpeningsStatus {
  return {
    wifi: { state: urls.length ? "open" : "closed", urls },
    tunnel: { state, url: FAR, last_url: null, obstacle: null, link: null, said: "" },
    was_open: true,
  };
}

test("a tunnel's address goes into links only once it has been checked", () => {
  for (const state of ["closed", "starting", "enabling", "checking"] as const) {
    expect(wayIn(openings([], state), "far")).toBeUndefined();
    expect(wayIn(openings([HOME], state), "far")?.url).toBe(HOME);
  }
  expect(wayIn(openings([], "unanswered"), null)?.url).toBe(FAR);
});

test("with both open, links work from anywhere unless the host prefers the Wi-Fi", () => {
  const both = openings([HOME, "http://10.0.0.2:8712/"], "open");
  expect([null, "far" as const, "wifi" as const].map((place) => wayIn(both, place)?.url)).toEqual([
    FAR,
    FAR,
    HOME,
  ]);
});

test("a guest's page has no address but its own", () => {
  expect(wayIn(null, "wifi")).toBeUndefined();
});

test("guests are shut out only if they once had a way in, and now have none", () => {
  const closed = openings([], "closed");
  expect(shutsGuestsOut(closed)).toBe(true);
  const others = [openings([HOME], "closed"), openings([], "open"), { ...closed, was_open: false }];
  expect([...others, null].filter(shutsGuestsOut)).toEqual([]);
});

test("with one way open, only those who came by the other are shut out", () => {
  const [wifiOnly, farOnly] = [openings([HOME], "closed"), openings([], "open")];
  expect(closedAmong(wifiOnly, [null, "wifi", "far"])).toBe("far");
  expect(closedAmong(farOnly, ["far", "wifi"])).toBe("wifi");
  expect(closedAmong(wifiOnly, [null, "wifi"])).toBeUndefined();
  expect(closedAmong(null, ["far"])).toBeUndefined();
});

test("the host is told whether last time's links still work", () => {
  const { tunnel } = openings([], "closed");
  const news = [null, FAR, `${FAR}:8443`].map((last_url) => addressNews({ ...tunnel, last_url }));
  expect(news).toEqual(["first", "same", "changed"]);
});

test("an address is read out with its port", () => {
  expect([HOME, FAR].map(briefly)).toEqual(["192.168.1.20:8712", "kitchen.tailnet.test"]);
});

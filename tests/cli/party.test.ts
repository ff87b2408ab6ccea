import { expect, it } from "vitest";
import { lanAddress } from "../../server/platform/lan.ts";
import { launch, serve } from "../support/command.ts";
import { fileOf } from "../support/games.ts";
import { openHall } from "../support/server.ts";

const PICKS = "1\n".repeat(4);

it("hosts and joins from two terminals, and prints no control code that a player typed", async () => {
  const hall = await openHall();
  const host = launch(["play", "picnic", "--seats", "3", "--name", "Pip", "--server", hall.url]);
  const [, link] = await host.printed(/Link: (\S+)/);
  const friend = launch(["play", "--join", link, "--name", "Mo\u001b[2J"]);
  friend.child.stdin.end(PICKS);
  await friend.printed(/2 of 3 seated/);

  host.child.stdin.end(`/say Go \u001b]0;gotcha\u0007now\n/mute nobody\nstart\n${PICKS}`);
  const [hosts, friends] = await Promise.all([host.ended, friend.ended]);
  expect(friends.stdout).toContain("[chat] Pip: Go ]0;gotchanow");
  expect(hosts.stdout).toMatch(/Nobody here is called "nobody"[^]*Mo\b/);
  expect(hosts.stdout + friends.stdout).not.toMatch(/[^\P{Cc}\n]/u);
  expect(friends.stdout.match(/Bites after round 4: .*/)[0]).toBe(
    hosts.stdout.match(/Bites after round 4: .*/)[0],
  );
});

const at = (address, internal = false) => [{ address, family: "IPv4", internal }];

it("takes the address of a real network for --lan, and says when there is none", () => {
  const loopback = { lo: at("127.0.0.1", true) };
  expect(lanAddress({ ...loopback, docker0: at("172.17.0.1"), wlan0: at("192.168.1.7") })).toBe(
    "192.168.1.7",
  );
  expect(() => lanAddress(loopback)).toThrow("--lan needs a network");
});

it("prints the address for friends under --lan, and puts it in invite links", async () => {
  const server = await serve(
    { PUBLIC_URL: "http://192.168.1.7:3000" },
    "--lan",
    "--game",
    fileOf("picnic"),
  );
  await server.printed(/Friends can reach it at http:\/\/192.168.1.7:3000/);
  const { welcome } = await server.open({ game: "picnic", seats: 2 });
  expect(welcome.invite).toBe(`http://192.168.1.7:3000/join/${welcome.code}`);
});

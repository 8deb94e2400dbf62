// Made games and grid maps, dropped on Hullcast's own page or picked there.

import assert from "node:assert/strict";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { begin, exportFolder, inFolder, listen, plain, png, pngChunk, smallGame, wav, winFirstLevel, writeFolder, zip } from "./games.js";
import { ROOT, until } from "./player.js";
import { browserTest } from "./support.js";

/** 500 Hz. */
const OGG = readFileSync(join(ROOT, "tests/fuzz/corpus/probe/tone.ogg"));

const pick = (page, name, data) =>
  page.setInputFiles("#level-file", { name, mimeType: "application/octet-stream", buffer: Buffer.from(data) });

async function drop(page, path) {
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) await session.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
}

const opens = (player, name) => until(() => player.page.title(), (title) => title.includes(name));
const says = (player, cause) => until(() => player.page.textContent("#notice-text"), (text) => cause.test(text));

async function plays(player, name) {
  await opens(player, name);
  assert.equal(await begin(player), "red");
}

browserTest("a game plays from its folder, any zip of that, or its export", async (player, page) => {
  const named = (name) => smallGame(`name: ${name}`);
  const fromWindows = (entry) => (entry.name = Buffer.from(entry.path.replaceAll("/", "\\").replace("é", "\x82"), "latin1"));
  const fromMac = { ...inFolder("My game", named("Mac")), "__MACOSX/My game/._game.txt": "\0\x05", "My game/unused.png": "broken" };
  const decomposed = (entry) => (entry.name = Buffer.from(entry.path.normalize("NFD")));
  const site = exportFolder(writeFolder(named("Exported")));
  const ways = {
    Dropped: () => drop(page, writeFolder(named("Dropped"))),
    Picked: () => page.setInputFiles("#game-folder", writeFolder(named("Picked"))),
    Stored: () => pick(page, "a.ZIP", zip(named("Stored"), (entry) => (entry.method = 0))),
    Windows: () => pick(page, "a.zip", zip(named("Windows"), fromWindows)),
    Mac: () => pick(page, "a.zip", zip(fromMac, decomposed)),
    Exported: () => drop(page, site.path),
  };
  for (const [name, open] of Object.entries(ways)) {
    await player.visit();
    player.requests.length = 0;
    await open();
    await plays(player, name);
    assert.deepEqual(player.requests, []);
  }
  await player.visit();
  await drop(page, writeFolder(site.files));
  await plays(player, "Exported");
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("hullcast."))), []);
});

browserTest("a bad picture, sound, level or zip is named, and is not decoded", async (player, page) => {
  await page.addInitScript(() => {
    const decode = createImageBitmap;
    window.decoded = 0;
    window.createImageBitmap = (...args) => (window.decoded++, decode(...args));
  });
  await player.visit();
  const title = await page.title();
  const game = (lines, files) => ({ "game.txt": `name: Bad\nlevels: a.level\n${lines}\n`, "a.level": ">X\n", ...files });
  const withPicture = (data) => zip(game("texture a: art/a.png", { "art/a.png": data }));
  const withSound = (data) => zip(game("sound door: a.wav", { "a.wav": data }));
  const edited = (change) => zip(game("", {}), (entry) => entry.path === "a.level" && Object.assign(entry, change));
  const large = Array.from({ length: 17 }, (_, i) => [`${i}.png`, plain("red", { stated: 4096 })]);
  const cases = [
    [withPicture(plain("red", { stated: 60000 })), /^game\.txt:3: .*art\/a\.png.*60000 x 60000/],
    [withPicture(plain("red").subarray(0, 50)), /art\/a\.png.*cut short/],
    [withPicture(Buffer.from("ffd8ffe0", "hex")), /art\/a\.png.*JPEG/],
    [zip(game(large.map(([name], i) => `texture t${i}: ${name}`).join("\n"), Object.fromEntries(large))), /16\.png.*1024 MB/],
    [withSound(wav(100, 61, 1000)), /^game\.txt:3: .*a\.wav.*60/],
    [withSound("ID3 and so on"), /a\.wav.*MP3/],
    [zip(game("music: a.ogg", { "a.ogg": OGG.subarray(0, -10) })), /a\.ogg.*cut short/],
    [zip(game("texture a: gone.png", {})), /^game\.txt:3: .*gone\.png/],
    [zip(game("", { "a.level": "###\n#>?\n" })), /^a\.level:2: .*\?/],
    [zip(game("", { "a.level": '<?xml version="1.0"?>\n<map/>' })), /^a\.level: .*Tiled.*hullcast export/],
    [edited({ size: 2 }), /^a\.level: the zip is damaged/],
    [edited({ size: 1 << 30 }), /a\.level.*too large/],
    [edited({ crc: 1 }), /^a\.level: the zip is damaged/],
    [edited({ flags: 1 }), /^a\.level: .*password/],
    [edited({ method: 14 }), /^a\.level: .*Deflate/],
    [withPicture(plain("red")).subarray(0, -30), /^bad\.zip: the zip is damaged or cut short/],
    [zip({ "notes.txt": "" }), /^bad\.zip: there is no game\.txt/],
    ["", /^bad\.zip: the zip is damaged/],
    [zip({ ...inFolder("a", game("", {})), ...inFolder("b", game("", {})) }), /a\/game\.txt and b\/game\.txt/],
  ];
  for (const [data, cause] of cases) {
    await pick(page, "bad.zip", data);
    await says(player, cause);
  }
  assert.equal(await page.evaluate(() => window.decoded), 0);
  const scrambled = plain("red");
  await pick(page, "bad.zip", withPicture(scrambled.fill(7, 41, 50)));
  await says(player, /art\/a\.png.*damaged/);
  assert.equal(await page.title(), title);
  assert.ok(await page.isHidden("#progress"));
});

browserTest("a game reaches nothing outside its folder", async (player, page) => {
  await player.visit();
  player.requests.length = 0;
  const game = (file) => ({
    "game/game.txt": `name: Out\nlevels: a.level\ntexture a: ${file}\n`,
    "game/a.level": ">X\n",
    "a.png": plain("red"),
  });
  const asLink = (entry) => entry.path === "game/b.png" && (entry.mode = 0o120777);
  await pick(page, "a.zip", zip(game("../a.png")));
  await says(player, /^game\.txt:3: .*outside/);
  await pick(page, "a.zip", zip({ ...game("a.png"), "game/../a.png": plain("red") }));
  await says(player, /^game\.txt:3: there is no file 'a\.png'/);
  await pick(page, "a.zip", zip(game(`${player.address}a.png`)));
  await says(player, /^game\.txt:3: .*must start from the game's folder/);
  await pick(page, "a.zip", zip({ ...game("b.png"), "game/b.png": "../a.png" }, asLink));
  await says(player, /there is no file 'b\.png'/);
  const folder = writeFolder(game("link.png"));
  symlinkSync("../a.png", join(folder, "game/link.png"));
  await drop(page, join(folder, "game"));
  await says(player, /there is no file 'link\.png'/);
  assert.deepEqual(player.requests, []);
});

browserTest("a picture keeps its values, whatever its gamma", async (player, page) => {
  const colorOf = async (name, chunks) => {
    const files = { ...smallGame(`name: ${name}\npicture: title.png`), "title.png": png(8, () => [200, 100, 50], { chunks }) };
    await pick(page, "a.zip", zip(files));
    await opens(player, name);
    await player.frames();
    return page.locator("canvas").evaluate((canvas) => [...canvas.getContext("2d").getImageData(canvas.width - 2, 60, 1, 1).data]);
  };
  await player.visit();
  const color = await colorOf("Plain", []);
  assert.ok(color[0] > color[1] && color[1] > color[2], `${color}`);
  assert.deepEqual(await colorOf("Gamma", [pngChunk("gAMA", Buffer.from("000186a0", "hex"))]), color);
});

browserTest("music and effects are heard", async (player, page) => {
  const hears = await listen(page);
  await player.visit();
  const files = smallGame("name: Loud\ntitle-music: title.ogg\nkind rifle: fire-sound=bang.wav");
  files["levels/two.level"] = `music: long.wav\n${files["levels/two.level"]}`;
  await pick(page, "a.zip", zip({ ...files, "title.ogg": OGG, "bang.wav": wav(3000, 1, 22050), "long.wav": wav(1200, 241) }));
  await opens(player, "Loud");
  await player.press("ShiftLeft");
  await hears(500);
  await plays(player, "Loud");
  await hears(0);
  await player.holding("Space", () => hears(3000));
  await winFirstLevel(player);
  await hears(1200);
});

browserTest("a lone level brings its sounds", async (player, page) => {
  const hears = await listen(page);
  await player.visit();
  await drop(page, writeFolder({ "a.level": "name: Lone\nmusic: tunes/a.wav\n\n>.X\n", "tunes/a.wav": wav(900, 1) }));
  await opens(player, "Lone");
  await player.press("Enter");
  await hears(900);
});

browserTest("grid maps open, as text or as a picture", async (player, page) => {
  const edged = png(8, (x, y) => (x % 7 && y % 7 ? [255, 255, 255] : [0, 0, 0]));
  for (const [name, data] of Object.entries({ "rooms.csv": "\uFEFF1;1;1;1\r\n1;0;0;1\r\n1;1;1;1\r\n", "plan.png": edged })) {
    await player.visit();
    await pick(page, name, data);
    await opens(player, name.split(".")[0]);
    await player.press("Enter");
    await player.waitFor("Play");
  }
  await pick(page, "map.yaml", "image: map.pgm\n");
  await says(player, /^map\.yaml: .*hullcast convert/);
});

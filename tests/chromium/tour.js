// A walk through every screen that needs no network.

import { readFileSync } from "node:fs";
import path from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { classic, duo, LEVELS, llkLines, results, won } from "../support/game.js";

/** The home of a family with long names and some history, one level short of a chapter's end. */
export function settleFamily(home, settings) {
  const player = "王奶奶 Grandmother";
  const terms = { recipe: classic({ rows: 4, cols: 4, kinds: 4 }).recipe, items: true };
  home.settle(
    {
      player,
      players: [player, "爷爷", "Sun", "Mei"],
      lamp: true,
      tutored: false,
      setup: classic({ rows: 6, cols: 6, kinds: 6 }, 600),
      versus: { terms, opponents: 5, strength: "beginner" },
      duo: duo(terms, { together: false }),
      ...settings,
    },
    [
      ...LEVELS.slice(0, 9).map(({ id }, at) =>
        won({ mode: "journey", level: id }, at, { id, player, finished: 1_699_000_000 + at }),
      ),
      ...results(16).map((result, at) => ({ ...result, player: at % 4 ? "Sun" : player })),
    ],
  );
}

/** Drops a folder of `count` photographs, which the browser paints, on the window. */
export async function dropPictures(game, home, count) {
  const paint = (number) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 300 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = `hsl(${number * 67} 60% 55%)`;
    pen.fillRect(0, 0, 400, 300);
    pen.fillStyle = "#fff";
    pen.arc(200, 150, 30 + 20 * number, 0, 7);
    pen.fill();
    return canvas.toDataURL("image/jpeg").split(",")[1];
  };
  for (let number = 0; number < count; number++)
    home.file(`Trip/${number}.jpg`, Buffer.from(await game.run(paint, number), "base64"));
  await game.invoke("drop", { paths: [path.join(home.root, "Trip")] });
}

/** Calls `visit` with a selector for each screen, once that is up. */
export async function tour(game, home, visit, language = "en") {
  const catalogue = readFileSync(
    path.join(ROOT, "assets/locales", language, "screens.ftl"),
    "utf8",
  );
  const label = (id) => new RegExp(`^${id} = (.*)`, "m").exec(catalogue)[1];
  const clear = (leave) => () =>
    game.find(".table:not(:has(.countdown, .pause)) [data-kind]").then(() => game.clear({ leave }));
  const paste = (name) => () =>
    game.paste(readFileSync(path.join(ROOT, "tests/fixtures", name), "utf8"));
  const click = (selector) => () => game.page.locator(selector).first().click();
  const chooseClassic = ["hud-pause", "home-label", "mode-classic"];
  const { hasRooms } = (await game.invoke("start")).ok;
  const duoFields = hasRooms ? ".side-by-side" : ".one-choice";
  for (const [selector, ...steps] of [
    [".home-menu"],
    [".languages", click(".corner:last-child .plain")],
    [".challenge .claim", "close", paste("challenge-1.txt")],
    [".challenge .winner", "close", paste("challenge-2.txt")],
    [".run-rules", "close", "mode-run"],
    [".relaxed.brief", "close", "mode-relaxed"],
    [".relaxed.expanded .gallery", "new-game-more", "new-game-shapes"],
    [".hud .cleared", "new-game-small", "new-game-start"],
    [".restful", clear(0)],
    [".home", "home-label"],
    [
      ".editor:has(.lamp) .easel",
      "workshop-title",
      "editor-new",
      () =>
        game.click([
          [1, 1],
          [1, 2],
        ]),
    ],
    [".editor:has(.lamp) .faces", "editor-placed"],
    [".things svg", "workshop-keep"],
    [".cropper", () => dropPictures(game, home, 2)],
    [".things .cropped", "close"],
    [
      ".reading li",
      () => game.invoke("drop", { paths: [home.file("sums.csv", "No.,Sum,Answer\n1,7 × 8,56")] }),
    ],
    [".pair-grid input", "workshop-edit"],
    [".list-settings", "workshop-keep"],
    [".hud .known", "new-game-start"],
    [
      ".words-result",
      () =>
        game.click([
          [0, 0],
          [0, 1],
        ]),
    ],
    [".players .chosen", "home-label", "players-title"],
    [".portraits", "players-picture"],
    [".confirm .choice", "close", "players-merge"],
    [".map", "players-cancel", "close", "mode-journey"],
    [".level-card canvas", click(".chapters > :last-child label")],
    [".page .photo", "close", "shelf-title"],
    [".photo.large", click(".page .photo")],
    [".feat.earned", "shelf-badges"],
    [".trend", "close", "records-title"],
    [".ranking .place", "records-everyone"],
    [".counted", "mode-relaxed"],
    [".afresh", "records-afresh"],
    [".settings", "players-cancel", "close", "settings-title"],
    [".help", "help-title"],
    [".new-game.brief", "close", "mode-classic"],
    [".new-game.expanded .custom", "new-game-more", "new-game-custom"],
    [".open", "open-title"],
    [".days", "close", "mode-daily"],
    ["[data-kind]", "new-game-start"],
    [".pause", "hud-pause"],
    [
      ".forfeit",
      "home-label",
      "mode-classic",
      "mode-puzzle",
      "new-game-small",
      "new-game-start",
      "hud-reveal",
    ],
    [
      ".replace",
      "forfeit-keep",
      ...chooseClassic,
      "mode-classic",
      "new-game-start",
      clear(16),
      "hud-pause",
      "pause-restart",
    ],
    [".home-more .lucide-list-restart", "replace-keep", "hud-pause", "home-label"],
    [".unfinished", "home-unfinished"],
    [".result", "close", "home-continue", clear(0)],
    [".picture-card .button:enabled + .button", "share-title"],
    [".review .searches", "close", "review-title"],
    [".habit canvas", "habits-title"],
    [".drill [data-kind]", "drill-start"],
    [".transport", "close", "close", "replay-watch"],
    [".race", "replay-race"],
    [".result .margin", clear(0)],
    [".mat .quiet", "home-label", "mode-journey", () => game.find(".map"), "new-game-start"],
    [".result.pictured .stars", () => game.click(llkLines(["levels"])[9].solution.flat())],
    [".postcard .opened", "journey-postcard"],
    [".hud .lives", "home-label", "mode-run", "new-game-start"],
    [".stage-card canvas", clear(0)],
    [".versus", "close", "mode-versus"],
    [".versus.expanded", "new-game-more"],
    [".versus.brief", "new-game-back"],
    ...(hasRooms
      ? [
          [".versus .picture", "versus-way-host"],
          [".seeking", "versus-way-join"],
        ]
      : []),
    [".countdown", click(".versus .cards input"), "versus-go-computer"],
    [".rival", clear(7)],
    [".leave", "versus-leave"],
    [".standings", "versus-stay", clear(0)],
    [`.versus.brief ${duoFields}`, "versus-another", "versus-way-duo"],
    [".versus.expanded .side-by-side", "new-game-more"],
    [".duo [data-kind]", "versus-go-duo"],
    [".duo .pause", "hud-pause"],
    [
      ".duo-result",
      ...["versus-leave", "mode-versus", "duo-together", "versus-go-duo"],
      () => game.clear(),
    ],
  ]) {
    for (const step of steps) await (typeof step === "string" ? game.press(label(step)) : step());
    await game.find(selector);
    await visit(selector);
  }
}

// The catalogues agree with each other, and with the code that reads them.

import { parse, Visitor } from "@fluent/syntax";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/shell.js";

const read = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");
const list = (folder, options) => readdirSync(path.join(ROOT, folder), options).sort();

const LANGUAGES = list("assets/locales");
const FOR_THE_UI = ["screens.ftl", "tiles.ftl", "pictures.ftl"];

class Variables extends Visitor {
  names = new Set();

  visitVariableReference({ id }) {
    this.names.add(id.name);
  }
}

/** Each message's id, with the names of its variables. */
function catalogue(language, ...files) {
  const entries = files.flatMap((file) => parse(read("assets/locales", language, file)).body);
  expect(entries.filter(({ type }) => type === "Junk")).toEqual([]);
  const messages = entries.filter(({ type }) => type === "Message");
  const byId = Object.fromEntries(
    messages.map((message) => {
      const variables = new Variables();
      variables.visit(message);
      return [message.id.name, [...variables.names].sort()];
    }),
  );
  expect(Object.keys(byId)).toEqual(messages.map(({ id }) => id.name));
  return byId;
}

test("each folder is a language of the game", () => {
  const tags = read("src-tauri/crates/text/src/language.rs").matchAll(
    /^ +\w+: "([\w-]+)", ".+";$/gm,
  );
  expect([...tags].map(([, tag]) => tag).sort()).toEqual(LANGUAGES);
});

test.for(LANGUAGES.filter((language) => language !== "en"))(
  "%s has the messages and the variables that English has",
  (language) => {
    expect(list(`assets/locales/${language}`)).toEqual(list("assets/locales/en"));
    for (const file of list("assets/locales/en"))
      expect(catalogue(language, file)).toEqual(catalogue("en", file));
  },
);

test("Rust asks for every one of its messages, with their variables, and for no other", () => {
  const sources = list("src-tauri", { recursive: true }).filter((file) => /src.*\.rs$/.test(file));
  const asked = {};
  for (const file of sources.filter((name) => !/crates.text/.test(name))) {
    for (const [, id, rest] of read("src-tauri", file).matchAll(
      /say!\(\s*"([\w-]+)"((?:[^()]|\((?:[^()]|\([^()]*\))*\))*)\)/g,
    )) {
      const names = [...rest.matchAll(/,\s*(\w+) = /g)].map(([, name]) => name).sort();
      expect(asked[id] ?? names, id).toEqual(names);
      asked[id] = names;
    }
  }
  for (const file of ["shapes.txt", "wonders.txt"])
    for (const [, id] of read("assets/levels", file).matchAll(/(?:^|\n\n)([\w-]+)\n/g))
      asked[`shape-${id}`] = [];
  for (const file of ["journey.json", "wonder.json"])
    for (const { id } of JSON.parse(read("assets/levels", file))) asked[`chapter-${id}`] = [];
  const files = list("assets/locales/en").filter(
    (file) => ![...FOR_THE_UI, "installer.ftl"].includes(file),
  );
  expect(asked).toEqual(catalogue("en", ...files));
});

test("the page can hold its own messages and Rust's together, since no id is in both", () => {
  expect(catalogue("en", ...FOR_THE_UI, "messages.ftl", "levels.ftl")).toHaveProperty("io-full");
});

test("the installer has every word that it asks for", () => {
  const asked = read("src-tauri/packaging/windows/installer.nsi").matchAll(/\$\(([\w-]+)\)/g);
  const own = Object.keys(catalogue("en", "installer.ftl")).filter((id) => !id.startsWith("file-"));
  expect(new Set([...asked].map(([, id]) => id))).toEqual(new Set(own));
});

test("each face has a name, and each name a face", () => {
  const sets = list("assets/tiles").filter((file) => file.endsWith(".json"));
  const faces = sets.flatMap((file) => JSON.parse(read("assets/tiles", file)));
  const asked = Object.fromEntries(faces.map(({ art }) => [`face-${art}`, []]));
  expect(asked).toEqual(catalogue("en", "tiles.ftl"));
});

test("each picture of Relaxed has a name, and each name a picture", () => {
  const files = list("assets/pictures").filter((file) => file.startsWith("relaxed-"));
  const asked = Object.fromEntries(files.map((file) => [`picture-${file.slice(0, -4)}`, []]));
  expect(asked).toEqual(catalogue("en", "pictures.ftl"));
});

// With these types, `tsc` refuses a message that is missing, or one that lacks a variable.
test("the types of the screens' messages are fresh: `npm run bindings` rewrites them", async () => {
  const lines = Object.entries(catalogue("en", "screens.ftl")).map(
    ([id, names]) => `  "${id}": ${names.map((name) => `"${name}"`).join(" | ") || "never"};\n`,
  );
  const head = "// Generated from assets/locales/en/screens.ftl: each message, with its variables.";
  await expect(`${head}\n\nexport interface Messages {\n${lines.join("")}}\n`).toMatchFileSnapshot(
    "../../ui/src/app/messages.ts",
  );
});

test("the UI uses every message of the screens", { timeout: 120_000 }, () => {
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic: console.error };
  const config = ts.getParsedCommandLineOfConfigFile(path.join(ROOT, "ui/tsconfig.json"), {}, host);
  const program = ts.createProgram(config.fileNames, config.options);
  const checker = program.getTypeChecker();
  const unused = new Set(Object.keys(catalogue("en", "screens.ftl")));
  /** The texts that a piece of an id can be. */
  const values = (node) => {
    const type = checker.getTypeAtLocation(node);
    return (type.isUnion() ? type.types : [type]).map(({ value }) => value);
  };
  const visit = (node) => {
    if (ts.isStringLiteral(node)) unused.delete(node.text);
    if (ts.isCallExpression(node) && node.expression.getText() === "forHands")
      for (const id of values(node)) unused.delete(id);
    if (ts.isTemplateExpression(node)) {
      const extend = (starts, { expression, literal }) =>
        starts.flatMap((start) => values(expression).map((value) => start + value + literal.text));
      for (const id of node.templateSpans.reduce(extend, [node.head.text])) unused.delete(id);
    }
    node.forEachChild(visit);
  };
  for (const file of config.fileNames.filter((name) => !name.endsWith("messages.ts")))
    visit(program.getSourceFile(file));
  expect([...unused]).toEqual([]);
});

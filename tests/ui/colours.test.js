// axe-core cannot judge text over the canvas or a gradient, so the palette itself is checked here.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const css = readFileSync(new URL("../../ui/src/app/base.css", import.meta.url), "utf8");
const [light, dark] = css
  .split('[data-theme="dark"]')
  .map((part) =>
    Object.fromEntries(
      [...part.matchAll(/--([\w-]+): #(\w{6});/g)].map(([, name, hex]) => [name, hex]),
    ),
  );

function luminance(hex) {
  const linear = hex
    .match(/../g)
    .map((byte) => parseInt(byte, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2];
}

const GROUNDS = {
  ink: ["paper", "raised", "sunken", "accent-wash", "gold-wash"],
  "soft-ink": ["paper", "raised", "sunken", "accent-wash"],
  accent: ["paper", "raised"],
  danger: ["paper", "danger-wash"],
  "gold-ink": ["paper", "gold-wash"],
  "on-accent": ["accent"],
};

test.for([
  ["light", light],
  ["dark", { ...light, ...dark }],
])("%s text meets WCAG AA", ([, palette]) => {
  for (const [ink, grounds] of Object.entries(GROUNDS)) {
    for (const ground of grounds) {
      const [a, b] = [ink, ground].map((name) => luminance(palette[name]) + 0.05);
      expect(Math.max(a / b, b / a), `${ink} on ${ground}`).toBeGreaterThanOrEqual(4.5);
    }
  }
});

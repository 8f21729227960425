// The benchmarks that need the built programs. Name parts to run only those.

import { smoothness, web } from "./chromium.js";
import { faces } from "./faces.js";
import { games } from "./games.js";
import { launching, saving } from "./launch.js";
import { frames, resources } from "./play.js";
import { sound } from "./sound.js";

const inWindow =
  process.platform === "linux" ? { launching, saving, frames, resources, sound } : {};
const wanted = process.argv.slice(2);

for (const [name, run] of Object.entries({ games, faces, smoothness, web, ...inWindow })) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n## ${name}\n`);
  await run();
}

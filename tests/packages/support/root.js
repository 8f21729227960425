// A minimal copy of this machine's distribution, in a folder, with nothing of the build in it.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { CACHE } from "../../../scripts/packaging/project.js";
import { output } from "./artefacts.js";

const isRoot = process.getuid() === 0;
const SUDO = isRoot ? [] : ["sudo"];

/** An ordinary user. The tests' own, where possible, so that they may read and end what it starts. */
export const PLAYER = isRoot ? 1000 : process.getuid();

const release = readFileSync("/etc/os-release", "utf8");
const SUITE = /^VERSION_CODENAME=(\w+)/m.exec(release)[1];
const FOLDER = path.join(CACHE, `root-${SUITE}`);

export const asRoot = (...command) => output([...SUDO, ...command]);

/** The untouched system, made once. */
async function base() {
  const [done, draft] = ["base", "draft"].map((name) => path.join(FOLDER, name));
  if (existsSync(done)) return done;
  const components = `--components=${/^ID=ubuntu/m.test(release) ? "main,universe" : "main"}`;
  await asRoot("rm", "-rf", draft);
  await asRoot("debootstrap", "--variant=minbase", components, SUITE, draft);
  await asRoot("mv", draft, done);
  return done;
}

export async function cleanRoot() {
  const [folder, archives] = ["current", "archives"].map((name) => path.join(FOLDER, name));
  mkdirSync(archives, { recursive: true });
  const remove = () => asRoot("rm", "-rf", "--one-file-system", folder);
  await remove();
  await asRoot("cp", "-a", await base(), folder);
  await asRoot("cp", "/etc/hosts", "/etc/resolv.conf", path.join(folder, "etc"));

  // The mounts are private to each command, so none can outlive a test.
  const script = `mount -t proc proc "$0/proc" && mount -t tmpfs shm "$0/dev/shm" &&
    mount --bind "$1" "$0/var/cache/apt/archives" && user=$2 && shift 2 &&
    exec chroot --userspec="$user:$user" --groups= "$0" "$@"`;
  const enter = (user, env) => [
    ...[...SUDO, "unshare", "--mount", "sh", "-c", script, folder, archives, String(user)],
    ...["env", "-i", "PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"],
    ...Object.entries(env).flatMap(([name, value]) => (name === "PATH" ? [] : `${name}=${value}`)),
  ];
  const env = { DEBIAN_FRONTEND: "noninteractive", LANG: "C.UTF-8" };
  const run = (...command) => output([...enter(0, env), ...command]);
  const options = ["--yes", "--no-install-recommends", "-o", "Dpkg::Options::=--force-unsafe-io"];
  const apt = (...words) => run("apt-get", ...options, ...words);

  await run("useradd", "--create-home", "--uid", String(PLAYER), "player");
  await apt("update");
  return {
    run,
    apt,
    remove,
    /** Where a path of the root is on this machine. */
    path: (inside) => path.join(folder, inside),
    /** The start of a command that runs inside, as the player. */
    asPlayer: (variables) => enter(PLAYER, { ...variables, HOME: "/home/player" }),
  };
}

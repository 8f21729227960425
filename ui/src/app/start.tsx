import { render } from "preact";
import { App, loadScreens } from "./App";
import { followAppearance, warmUpFonts } from "./appearance";
import { connect, type Host } from "./backend";
import { forgiveHabits } from "./habits";
import { listenForShortcuts } from "./shortcuts";
import { hasCompany, screen } from "./state";
import { followLanguage, warmUpWords } from "./words";
// It listens from the first update on, for a file that the game was started with.
import "../features/workshop/place";

/** A host does not await this: the screens import its chunk, and would wait for it in turn. */
export async function start(host: Host): Promise<void> {
  const connecting = connect(host);
  const fonts = warmUpFonts(warmUpWords());
  await connecting;
  const isHome = screen.value === "home" && !hasCompany.value;
  await Promise.all([fonts, followLanguage(), isHome || loadScreens()]);
  followAppearance();
  listenForShortcuts();
  forgiveHabits();
  render(<App />, document.querySelector("#app") ?? document.body);
  requestAnimationFrame(() => {
    setTimeout(() => {
      void loadScreens();
    });
  });
}

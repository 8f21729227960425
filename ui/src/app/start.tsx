import { render } from "preact";
import { App, loadScreens } from "./app/App";
import { followAppearance, warmUpFonts } from "./app/appearance";
import { connect } from "./app/backend";
import { forgiveHabits } from "./app/habits";
import { listenForShortcuts } from "./app/shortcuts";
import { hasCompany, screen } from "./app/state";
import { followLanguage, warmUpWords } from "./app/words";
// It listens from the first update on, for a file that the game was started with.
import "./features/workshop/place";

async function start(): Promise<void> {
  const connecting = connect();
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

// Not awaited here: the screens import this file's chunk, and would wait for it in turn.
void start();

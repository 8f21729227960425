import { render } from "preact";
import { App } from "./app/App";
import { followAppearance, warmUpFonts } from "./app/appearance";
import { connect } from "./app/backend";
import { forgiveHabits } from "./app/habits";
import { listenForShortcuts } from "./app/shortcuts";
import { followLanguage } from "./app/words";

const connecting = connect();
warmUpFonts();
await connecting;
await followLanguage();
followAppearance();
listenForShortcuts();
forgiveHabits();
render(<App />, document.querySelector("#app") ?? document.body);

import { render } from "preact";
import { followAppearance } from "./appearance";
import { connect } from "./backend";
import { App } from "./screens/App";
import { listenForShortcuts } from "./shortcuts";
import "./styles/base.css";
import "./styles/widgets.css";
import "./styles/home.css";
import "./styles/play.css";
import "./styles/sheets.css";

await connect();
followAppearance();
listenForShortcuts();
render(<App />, document.querySelector("#app") ?? document.body);

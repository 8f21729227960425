import { render } from "preact";
import { followAppearance, warmUpFonts } from "./appearance";
import { connect } from "./backend";
import { App } from "./screens/App";
import { listenForShortcuts } from "./shortcuts";
import "./styles/base.css";
import "./styles/widgets.css";
import "./styles/home.css";
import "./styles/play.css";
import "./styles/sheets.css";
import "./styles/records.css";
import "./styles/journey.css";

const connecting = connect();
warmUpFonts();
await connecting;
followAppearance();
listenForShortcuts();
render(<App />, document.querySelector("#app") ?? document.body);

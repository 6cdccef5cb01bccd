import { render } from "preact";
import { App } from "./app.js";
import "./styles/page.css";
import "./styles/board.css";
import "./styles/screens.css";

render(<App />, document.getElementById("app") as HTMLElement);

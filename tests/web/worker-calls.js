// Runs in the page before the game does. It sends the page's calls to its worker through an object
// like Tauri's, so that the desktop's test helpers and the crawler's spy work here too.

export function exposeCalls() {
  const waiting = new Map();
  let [lastId, game, listener] = [0];

  window.__TAURI_INTERNALS__ = {
    async invoke(name, values = {}) {
      if (name === "plugin:event|listen") return void (listener = values.handler);
      const id = ++lastId;
      game.toWorker({ type: "call", id, name, values: JSON.stringify(values) });
      return new Promise((ok, error) => waiting.set(id, { ok, error }));
    },
  };

  window.Worker = class extends Worker {
    toWorker(message) {
      super.postMessage(message);
    }

    postMessage(message) {
      const toPage = (it) => this.onmessage({ data: [[JSON.stringify(it), null]] });
      const call = (...all) => window.__TAURI_INTERNALS__.invoke(...all);
      if (message.type === "call") {
        const answer = (isOk) => (value) => toPage({ type: "answer", id: message.id, isOk, value });
        return void call(message.name, JSON.parse(message.values)).then(
          answer(true),
          answer(false),
        );
      }
      this.toWorker(message);
      if (message.type !== "start") return;
      call("plugin:event|listen", {
        handler: ({ payload }) => toPage({ type: "update", update: payload }),
      });
    }

    constructor(url, options) {
      super(url, options);
      if (!String(url).includes("game-worker")) return;
      game = this;
      this.addEventListener("message", (event) => {
        event.stopImmediatePropagation();
        for (const [json, bytes] of event.data) {
          const { type, id, isOk, value, update } = JSON.parse(json);
          if (type === "answer") waiting.get(id)[isOk ? "ok" : "error"](value);
          else if (type === "update") listener({ payload: update });
          else this.onmessage({ data: [[json, bytes]] });
        }
      });
    }
  };
}

// Makes `index.html` into the page for a browser.

import type { HtmlTagDescriptor, Plugin } from "vite";

/** The page can ask no other host for anything. */
const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** It shows until the game does. Its second part comes late, for a browser that never gets there. */
const SPLASH = `
  <div id="splash">
    <style>
      #splash { position: fixed; inset: 35% 1.5em auto; font: 18px/1.5 sans-serif; text-align: center }
      #splash p { opacity: 0; animation: late 0s 15s forwards }
      @keyframes late { to { opacity: 1 } }
    </style>
    <img vite-ignore src="icon-192.png" width="96" height="96" alt="Lianliankan 连连看" />
    <p lang="zh">如果一直打不开，请检查网络，或换用较新的浏览器。</p>
    <p>If the game does not start, check the connection, or try a newer browser.</p>
  </div>`;

/** `address` is where the links that the game makes lead. It may be empty. */
export function webPage(address: string): Plugin {
  const tag = (tag: string, attrs: Record<string, string>): HtmlTagDescriptor => ({
    tag,
    attrs,
    injectTo: "head",
  });
  return {
    name: "web-page",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html
          .replace("hosts/desktop.ts", "hosts/web/index.ts")
          .replace("</body>", `${SPLASH}\n</body>`),
        tags: [
          tag("meta", { name: "address", content: address }),
          tag("meta", { "http-equiv": "Content-Security-Policy", content: POLICY }),
          tag("meta", { name: "theme-color", content: "#b4d0c2" }),
          tag("link", { rel: "manifest", href: "manifest.json", "vite-ignore": "" }),
          tag("link", { rel: "icon", href: "icon-192.png", "vite-ignore": "" }),
          tag("link", { rel: "apple-touch-icon", href: "icon-192.png", "vite-ignore": "" }),
        ],
      }),
    },
  };
}

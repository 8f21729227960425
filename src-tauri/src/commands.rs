//! Tauri's commands. The app crate lists them, and each call is passed on to it by name.

use std::sync::Arc;

use llk_app::App;
use serde_json::Value;
use tauri::ipc::{Invoke, InvokeBody};
use tauri::{Manager, Wry};

use crate::desktop::menu;

/// Answers off the main thread: a call may wait for the disk, a search or a file dialog.
pub(crate) fn handle(Invoke { message, resolver, .. }: Invoke<Wry>) -> bool {
    let args = match message.payload() {
        InvokeBody::Json(Value::Object(args)) => args.clone(),
        _ => <_>::default(),
    };
    tauri::async_runtime::spawn_blocking(move || {
        let (page, name) = (message.webview(), message.command());
        if name == "toggle_full_screen" {
            // A desktop that refuses leaves the window as it is, which the player can see.
            let window = page.window();
            let _ = window.is_fullscreen().and_then(|full| window.set_fullscreen(!full));
            return resolver.resolve(());
        }
        match page.state::<Arc<App>>().call(name, args) {
            Ok(answer) => resolver.resolve(answer),
            Err(error) => resolver.reject(error),
        }
        menu::refresh(page.app_handle());
    });
    true
}

//! The one window, and what the system tells it.

use std::sync::Arc;

use llk_app::Incoming;
use llk_sound::Order;
use tauri::plugin::TauriPlugin;
use tauri::webview::PageLoadEvent;
use tauri::{
    AppHandle, DragDropEvent, Manager, RunEvent, WebviewWindowBuilder, Window, WindowEvent, Wry,
};

use super::{Desktop, dialogs};

pub(crate) fn open(app: &AppHandle) -> tauri::Result<()> {
    // The web view keeps nothing of value, and must not need the records' folder to be writable.
    let cache =
        app.path().app_cache_dir().ok().filter(|cache| std::fs::create_dir_all(cache).is_ok());
    let cache = cache.unwrap_or_else(|| std::env::temp_dir().join(&app.config().identifier));
    let _window = WebviewWindowBuilder::from_config(app, &app.config().app.windows[0])?
        .data_directory(cache)
        .on_navigation(|url| url.scheme() == "tauri" || url.host_str() == Some("tauri.localhost"))
        // By then the remembered size has been restored. Where this fails, the player can still resize.
        .on_page_load(|window, page| {
            if page.event() == PageLoadEvent::Finished {
                let _ = super::fitting::fit(&window);
            }
        })
        .build()?;
    #[cfg(any(target_os = "linux", windows))]
    super::revival::watch(&_window)?;
    Ok(())
}

/// Brings the window to the front, as far as the desktop allows.
pub(crate) fn raise(app: &AppHandle) {
    for window in app.webview_windows().values() {
        let _ = window.unminimize();
        let _ = window.set_focus();
    }
}

pub(crate) fn on_event(window: &Window, event: &WindowEvent) {
    let handle = window.app_handle();
    if let WindowEvent::Resized(_) | WindowEvent::Moved(_) = event {
        // Where this fails, the size that the window closes at is kept.
        let _ = super::geometry::note(window);
    }
    let Some(app) = super::app(handle) else { return };
    match event {
        WindowEvent::Focused(focused) => {
            handle.state::<Arc<Desktop>>().audio.send(Order::Focused(*focused));
            app.set_focused(*focused);
        }
        // A window on its way back may still count as minimised, with a new board just handed to it.
        WindowEvent::Resized(_) if !app.is_focused() => {}
        // Minimising has no event of its own, and need not take the focus away.
        WindowEvent::Resized(_) if window.is_minimized().unwrap_or(false) => app.pause(),
        WindowEvent::DragDrop(DragDropEvent::Drop { paths, .. }) => {
            raise(handle);
            let paths = paths.clone();
            std::thread::spawn(move || app.bring(dialogs::incoming(paths)));
        }
        _ => {}
    }
}

/// Plugins hear of an exit in the order they were added, and before the app does. Add this one ahead of
/// the store plugin, whose exit work can deadlock with a save that is under way.
pub(crate) fn follow_run_events() -> TauriPlugin<Wry> {
    tauri::plugin::Builder::new("run-events").on_event(on_run_event).build()
}

fn on_run_event(handle: &AppHandle, event: &RunEvent) {
    let Some(app) = super::app(handle) else { return };
    match event {
        // Cmd+Q and a Windows shutdown skip `ExitRequested`.
        RunEvent::Exit => app.close(),
        #[cfg(target_os = "macos")]
        RunEvent::Opened { urls } => {
            let paths: Vec<_> = urls.iter().flat_map(|url| url.to_file_path()).collect();
            hand_over(handle, || dialogs::incoming(paths));
        }
        _ => {}
    }
}

/// Raises the window, and opens what is `incoming` off the main thread: it may be on a slow drive.
pub(super) fn hand_over(
    handle: &AppHandle,
    incoming: impl FnOnce() -> Vec<Incoming> + Send + 'static,
) {
    raise(handle);
    if let Some(app) = super::app(handle) {
        std::thread::spawn(move || app.open(incoming()));
    }
}

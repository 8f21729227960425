//! Remembering the window's size and place. The window-state plugin does that, but it takes a
//! full-screen window's size for one that the player has chosen.

use std::error::Error;

use parking_lot::Mutex;
use serde_json::{Value, json};
use tauri::plugin::TauriPlugin;
use tauri::{AppHandle, Manager, RunEvent, Window, Wry};
use tauri_plugin_window_state::{AppHandleExt, StateFlags};

struct Seen {
    /// The plugin's fields, from when the window last had a size of its own.
    ordinary: Value,
    is_full_screen: bool,
}

static SEEN: Mutex<Seen> = Mutex::new(Seen { ordinary: Value::Null, is_full_screen: false });

pub(crate) fn remember() -> TauriPlugin<Wry> {
    let flags = StateFlags::SIZE | StateFlags::POSITION | StateFlags::MAXIMIZED;
    tauri_plugin_window_state::Builder::new().with_state_flags(flags).build()
}

/// Add this after [`remember`], whose file it corrects at the exit.
pub(crate) fn forget_full_screen() -> TauriPlugin<Wry> {
    let on_event = |handle: &AppHandle, event: &RunEvent| {
        if let RunEvent::Exit = event {
            // The next launch fits a window that is too large to its screen.
            let _ = correct(handle);
        }
    };
    tauri::plugin::Builder::new("geometry").on_event(on_event).build()
}

pub(super) fn note(window: &Window) -> tauri::Result<()> {
    let (size, at) = (window.inner_size()?, window.outer_position()?);
    // A window manager's own full screen shows only in the size.
    let fills_monitor = window.current_monitor()?.is_some_and(|monitor| *monitor.size() == size);
    let is_full_screen = window.is_fullscreen()? || fills_monitor;
    let is_ordinary = !is_full_screen && !window.is_maximized()? && !window.is_minimized()?;
    let mut seen = SEEN.lock();
    seen.is_full_screen = is_full_screen;
    if is_ordinary {
        seen.ordinary = json!({"width": size.width, "height": size.height, "x": at.x, "y": at.y});
    }
    Ok(())
}

fn correct(handle: &AppHandle) -> Result<(), Box<dyn Error>> {
    let Seen { ordinary: Value::Object(ordinary), is_full_screen: true } = &*SEEN.lock() else {
        return Ok(());
    };
    let path = handle.path().app_config_dir()?.join(handle.filename());
    let mut state: Value = serde_json::from_slice(&std::fs::read(&path)?)?;
    if let Some(Value::Object(window)) = state.get_mut("main") {
        window.extend(ordinary.clone());
    }
    Ok(std::fs::write(path, state.to_string())?)
}

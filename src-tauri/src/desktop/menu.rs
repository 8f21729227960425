//! The menu bar on macOS. Other systems have none, but compile it, so that their checks cover it.

use std::sync::Once;

use llk_text::{Language, Phrase, say};
use parking_lot::Mutex;
use tauri::menu::{
    AboutMetadata, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, SubmenuBuilder, WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Manager, Wry};

/// Shows the menu in the player's language, unless it is in that language already.
pub(crate) fn refresh(handle: &AppHandle) {
    static LISTENING: Once = Once::new();
    static SHOWN: Mutex<Option<Language>> = Mutex::new(None);
    if !cfg!(target_os = "macos") {
        return;
    }
    let Some(app) = super::app(handle) else { return };
    LISTENING.call_once(|| handle.on_menu_event(tell_page));
    let handle = handle.clone();
    // This fails only when the game is quitting.
    let _ = handle.clone().run_on_main_thread(move || {
        let language = app.language();
        let mut shown = SHOWN.lock();
        // After a failure the earlier menu stays, or Tauri's own, and either can quit and paste.
        if *shown != Some(language) && build(&handle, language).and_then(as_menu_bar).is_ok() {
            *shown = Some(language);
        }
    });
}

fn as_menu_bar(menu: Menu<Wry>) -> tauri::Result<()> {
    menu.set_as_app_menu().map(drop)
}

/// An item's id names an action in `ui/src/app/shortcuts.ts`, which knows when that action applies.
fn tell_page(app: &AppHandle, event: MenuEvent) {
    let action = serde_json::Value::from(event.id().as_ref());
    super::window::raise(app);
    for window in app.webview_windows().values() {
        let _ =
            window.eval(format!("dispatchEvent(new CustomEvent('menu', {{ detail: {action} }}))"));
    }
}

/// The page sees a key first, and the menu only if the page leaves it: nothing runs twice.
fn build(app: &AppHandle, language: Language) -> tauri::Result<Menu<Wry>> {
    let text = |phrase: Phrase| phrase.text(language);
    let item = |action: &str, keys: Option<&str>, label: Phrase| {
        MenuItem::with_id(app, action, text(label), true, keys)
    };
    let name = text(say!("menu-app"));
    let about = AboutMetadata {
        name: Some(name.clone()),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        ..Default::default()
    };

    let application = SubmenuBuilder::new(app, &name)
        .about_with_text(text(say!("menu-about", name = &*name)), Some(about))
        .separator()
        .item(&item("settings", Some("Cmd+,"), say!("menu-settings"))?)
        .separator()
        .services_with_text(text(say!("menu-services")))
        .separator()
        .hide_with_text(text(say!("menu-hide", name = &*name)))
        .hide_others_with_text(text(say!("menu-hide-others")))
        .show_all_with_text(text(say!("menu-show-all")))
        .separator()
        .quit_with_text(text(say!("menu-quit", name = &*name)))
        .build()?;
    let game = SubmenuBuilder::new(app, text(say!("menu-game")))
        .item(&item("newGame", Some("Cmd+N"), say!("menu-new-game"))?)
        .item(&item("open", Some("Cmd+O"), say!("menu-open"))?)
        .separator()
        .item(&item("pause", Some("Cmd+P"), say!("menu-pause"))?)
        .item(&item("hint", Some("Cmd+I"), say!("menu-hint"))?)
        .item(&item("reshuffle", Some("Cmd+R"), say!("menu-reshuffle"))?)
        .item(&item("copy", None, say!("menu-copy-code"))?)
        .separator()
        .item(&item("records", None, say!("menu-records"))?)
        .item(&item("mute", None, say!("menu-mute"))?)
        .build()?;
    // Without the system's own items, a web view's text fields get no Cmd+X, C, V or A.
    let edit = SubmenuBuilder::new(app, text(say!("menu-edit")))
        .item(&item("undo", Some("Cmd+Z"), say!("menu-undo"))?)
        .item(&item("redo", Some("Cmd+Shift+Z"), say!("menu-redo"))?)
        .separator()
        .cut_with_text(text(say!("menu-cut")))
        .copy_with_text(text(say!("menu-copy")))
        .paste_with_text(text(say!("menu-paste")))
        .select_all_with_text(text(say!("menu-select-all")))
        .build()?;
    // The two ids let macOS add its list of windows and its search field.
    let window = SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, text(say!("menu-window")))
        .minimize_with_text(text(say!("menu-minimize")))
        .maximize_with_text(text(say!("menu-zoom")))
        .fullscreen_with_text(text(say!("menu-full-screen")))
        .separator()
        .close_window_with_text(text(say!("menu-close")))
        .build()?;
    let help = SubmenuBuilder::with_id(app, HELP_SUBMENU_ID, text(say!("menu-help")))
        .item(&item("help", None, say!("menu-how-to-play"))?)
        .build()?;
    Menu::with_items(app, &[&application, &game, &edit, &window, &help])
}

//! The menu bar on macOS. Other systems have none, but compile it, so that their checks cover it.

use std::sync::{Arc, Once};

use llk_engine::{Language, Phrase, phrase};
use parking_lot::Mutex;
use tauri::menu::{
    AboutMetadata, HELP_SUBMENU_ID, Menu, MenuEvent, MenuItem, SubmenuBuilder, WINDOW_SUBMENU_ID,
};
use tauri::{AppHandle, Manager, Wry};

use crate::hub::Hub;

/// Shows the menu in the player's language, unless it is in that language already.
pub(crate) fn refresh(hub: &Arc<Hub>) {
    static LISTENING: Once = Once::new();
    static SHOWN: Mutex<Option<Language>> = Mutex::new(None);
    if !cfg!(target_os = "macos") {
        return;
    }
    let (app, hub) = (&hub.app, hub.clone());
    LISTENING.call_once(|| app.on_menu_event(tell_page));
    // This fails only when the game is quitting.
    let _ = app.run_on_main_thread(move || {
        let language = hub.session.lock().language();
        let mut shown = SHOWN.lock();
        // After a failure the earlier menu stays, or Tauri's own, and either can quit and paste.
        if *shown != Some(language) && build(&hub.app, language).and_then(as_menu_bar).is_ok() {
            *shown = Some(language);
        }
    });
}

fn as_menu_bar(menu: Menu<Wry>) -> tauri::Result<()> {
    menu.set_as_app_menu().map(drop)
}

/// An item's id names an action in `ui/src/shortcuts.ts`, which knows when that action applies.
fn tell_page(app: &AppHandle, event: MenuEvent) {
    let action = serde_json::Value::from(event.id().as_ref());
    crate::window::raise(app);
    for window in app.webview_windows().values() {
        let _ =
            window.eval(format!("dispatchEvent(new CustomEvent('menu', {{ detail: {action} }}))"));
    }
}

/// The page sees a key first, and the menu only if the page leaves it: nothing runs twice.
fn build(app: &AppHandle, language: Language) -> tauri::Result<Menu<Wry>> {
    let say = |phrase: Phrase| phrase.text(language).to_owned();
    let item = |action: &str, keys: Option<&str>, label: Phrase| {
        MenuItem::with_id(app, action, say(label), true, keys)
    };
    let name = say(phrase!("Lianliankan", "连连看", "連連看"));
    let about = AboutMetadata {
        name: Some(name.clone()),
        version: Some(env!("CARGO_PKG_VERSION").into()),
        ..Default::default()
    };

    let application = SubmenuBuilder::new(app, &name)
        .about_with_text(say(phrase!("About {name}", "关于{name}", "關於{name}")), Some(about))
        .separator()
        .item(&item("settings", Some("Cmd+,"), phrase!("Settings…", "设置…", "設定…"))?)
        .separator()
        .services_with_text(say(phrase!("Services", "服务", "服務")))
        .separator()
        .hide_with_text(say(phrase!("Hide {name}", "隐藏{name}", "隱藏{name}")))
        .hide_others_with_text(say(phrase!("Hide Others", "隐藏其他", "隱藏其他")))
        .show_all_with_text(say(phrase!("Show All", "全部显示", "顯示全部")))
        .separator()
        .quit_with_text(say(phrase!("Quit {name}", "退出{name}", "結束{name}")))
        .build()?;
    let game = SubmenuBuilder::new(app, say(phrase!("Game", "游戏", "遊戲")))
        .item(&item("newGame", Some("Cmd+N"), phrase!("New Game…", "新游戏…", "新遊戲…"))?)
        .item(&item("open", Some("Cmd+O"), phrase!("Open…", "打开文件…", "開啟檔案…"))?)
        .separator()
        .item(&item(
            "pause",
            Some("Cmd+P"),
            phrase!("Pause or Resume", "暂停或继续", "暫停或繼續"),
        )?)
        .item(&item("hint", Some("Cmd+I"), phrase!("Hint", "提示", "提示"))?)
        .item(&item("reshuffle", Some("Cmd+R"), phrase!("Reshuffle", "洗牌", "洗牌"))?)
        .item(&item("copy", None, phrase!("Copy the Code", "复制编号", "複製編號"))?)
        .separator()
        .item(&item("records", None, phrase!("Records", "纪录", "紀錄"))?)
        .item(&item("mute", None, phrase!("Mute or Unmute", "开关声音", "開關聲音"))?)
        .build()?;
    // Without the system's own items, a web view's text fields get no Cmd+X, C, V or A.
    let edit = SubmenuBuilder::new(app, say(phrase!("Edit", "编辑", "編輯")))
        .item(&item("undo", Some("Cmd+Z"), phrase!("Undo", "撤销", "復原"))?)
        .item(&item("redo", Some("Cmd+Shift+Z"), phrase!("Redo", "重做", "重做"))?)
        .separator()
        .cut_with_text(say(phrase!("Cut", "剪切", "剪下")))
        .copy_with_text(say(phrase!("Copy", "拷贝", "拷貝")))
        .paste_with_text(say(phrase!("Paste", "粘贴", "貼上")))
        .select_all_with_text(say(phrase!("Select All", "全选", "全選")))
        .build()?;
    // The two ids let macOS add its list of windows and its search field.
    let window =
        SubmenuBuilder::with_id(app, WINDOW_SUBMENU_ID, say(phrase!("Window", "窗口", "視窗")))
            .minimize_with_text(say(phrase!("Minimize", "最小化", "縮到最小")))
            .maximize_with_text(say(phrase!("Zoom", "缩放", "縮放")))
            .fullscreen_with_text(say(phrase!("Full Screen", "全屏幕", "全螢幕")))
            .separator()
            .close_window_with_text(say(phrase!("Close Window", "关闭窗口", "關閉視窗")))
            .build()?;
    let help =
        SubmenuBuilder::with_id(app, HELP_SUBMENU_ID, say(phrase!("Help", "帮助", "輔助說明")))
            .item(&item("help", None, phrase!("How to Play", "玩法", "玩法"))?)
            .build()?;
    Menu::with_items(app, &[&application, &game, &edit, &window, &help])
}

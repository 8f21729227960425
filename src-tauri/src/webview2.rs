//! A way forward on a Windows that lacks the WebView2 runtime, which draws the window.

use std::process::Command;

use llk_engine::phrase;
use rfd::{MessageButtons, MessageDialog, MessageDialogResult, MessageLevel};

use crate::update::system_language;

/// Microsoft's lasting link to the runtime's small installer.
const DOWNLOAD: &str = "https://go.microsoft.com/fwlink/p/?LinkId=2124703";

/// Offers the download and exits, if the runtime is missing.
pub(crate) fn require() {
    if !cfg!(windows) || tauri::webview_version().is_ok() {
        return;
    }
    let message = phrase!(
        "Lianliankan needs Microsoft Edge WebView2, a free part of Windows that this computer lacks.\n\nDownload it from Microsoft now? Open the downloaded file, then start the game again.\n\n{DOWNLOAD}",
        "连连看需要 Microsoft Edge WebView2。这是 Windows 的免费组件，但这台电脑还没有安装。\n\n现在从微软下载吗？下载后请打开该文件，装好后再启动游戏。\n\n{DOWNLOAD}",
        "連連看需要 Microsoft Edge WebView2。這是 Windows 的免費元件，但這台電腦尚未安裝。\n\n要現在從微軟下載嗎？下載後請開啟該檔案，裝好後再啟動遊戲。\n\n{DOWNLOAD}",
    );
    let answer = MessageDialog::new()
        .set_level(MessageLevel::Warning)
        .set_title("Lianliankan 连连看: WebView2")
        .set_description(message.text(system_language()))
        .set_buttons(MessageButtons::YesNo)
        .show();
    if answer == MessageDialogResult::Yes {
        // With no browser, the address in the message is all the help there is.
        let _ = Command::new("rundll32").args(["url.dll,FileProtocolHandler", DOWNLOAD]).status();
    }
    std::process::exit(1);
}

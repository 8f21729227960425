//! A way forward on a Windows that lacks the WebView2 runtime, which draws the window.

use std::process::Command;

use llk_text::say;
use rfd::{MessageButtons, MessageDialog, MessageDialogResult, MessageLevel};

use super::system_language;

/// Microsoft's lasting link to the runtime's small installer.
const DOWNLOAD: &str = "https://go.microsoft.com/fwlink/p/?LinkId=2124703";

/// Offers the download and exits, if the runtime is missing.
pub(crate) fn require() {
    if !cfg!(windows) || tauri::webview_version().is_ok() {
        return;
    }
    let message = say!("webview2-missing", address = DOWNLOAD);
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

//! The page runs in a process of its own, which can die. The game then pauses, and the page loads again.

use tauri::{AppHandle, Manager};

fn revive(handle: &AppHandle) {
    super::app(handle).into_iter().for_each(|app| app.pause());
    for window in handle.webview_windows().values() {
        // A web view that cannot reload leaves nothing to try but quitting, and the game is saved.
        let _ = window.reload();
    }
}

#[cfg(target_os = "linux")]
pub(super) fn watch(window: &tauri::WebviewWindow) -> tauri::Result<()> {
    use webkit2gtk::WebViewExt;
    let handle = window.app_handle().clone();
    window.with_webview(move |view| {
        view.inner().connect_web_process_terminated(move |_, _| revive(&handle));
    })
}

#[cfg(windows)]
#[allow(unsafe_code)]
pub(super) fn watch(window: &tauri::WebviewWindow) -> tauri::Result<()> {
    use webview2_com::Microsoft::Web::WebView2::Win32::{
        COREWEBVIEW2_PROCESS_FAILED_KIND_BROWSER_PROCESS_EXITED as BROWSER_EXITED,
        COREWEBVIEW2_PROCESS_FAILED_KIND_RENDER_PROCESS_EXITED as PAGE_EXITED,
    };
    let handle = window.app_handle().clone();
    window.with_webview(move |view| {
        let on_failure =
            webview2_com::ProcessFailedEventHandler::create(Box::new(move |_, failure| {
                let mut kind = PAGE_EXITED;
                // SAFETY: WebView2 calls this on the view's thread, and `kind` outlives the call.
                failure.map(|it| unsafe { it.ProcessFailedKind(&raw mut kind) }).transpose()?;
                match kind {
                    PAGE_EXITED => revive(&handle),
                    // The view went with it. Restarting saves the game on the way out.
                    BROWSER_EXITED => handle.request_restart(),
                    // WebView2 replaces its other processes by itself.
                    _ => {}
                }
                Ok(())
            }));
        // SAFETY: this is the view's own thread. Without the handler, the game still plays.
        let _ = unsafe {
            view.controller()
                .CoreWebView2()
                .and_then(|it| it.add_ProcessFailed(&on_failure, &mut 0))
        };
    })
}

/// On macOS the hook is the builder's.
#[cfg(target_os = "macos")]
pub(crate) fn hook(builder: tauri::Builder<tauri::Wry>) -> tauri::Builder<tauri::Wry> {
    builder.on_web_content_process_terminate(|view| revive(view.app_handle()))
}

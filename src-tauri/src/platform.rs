//! What one system needs before the window opens.

// Setting a variable and calling into Windows are both unsafe, and happen only here.
#![allow(unsafe_code)]

/// A windowed program has no console of its own, so `--version` borrows its parent's.
pub(crate) fn attach_console() {
    #[cfg(windows)]
    if std::env::args_os()
        .skip(1)
        .any(|arg| arg.to_string_lossy().starts_with('-') && arg != "--code")
    {
        #[link(name = "kernel32")]
        unsafe extern "system" {
            safe fn AttachConsole(process: u32) -> i32;
        }
        const PARENT_PROCESS: u32 = u32::MAX;
        AttachConsole(PARENT_PROCESS);
    }
}

/// Picks WebKitGTK's way of drawing, unless the user has. Call it before any thread starts.
pub(crate) fn tune_web_view() {
    #[cfg(target_os = "linux")]
    {
        let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
        let variable = if std::path::Path::new("/sys/module/nvidia").exists() {
            // With NVIDIA's driver, the DMA-BUF renderer can leave the window blank.
            "WEBKIT_DISABLE_DMABUF_RENDERER"
        } else if !devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
        {
            // Without a GPU, compositing runs on emulated OpenGL: slower, and much larger.
            "WEBKIT_DISABLE_COMPOSITING_MODE"
        } else {
            return;
        };
        if std::env::var_os(variable).is_none() {
            // SAFETY: the process has only this thread so far.
            unsafe { std::env::set_var(variable, "1") };
        }
    }
}

pub(crate) fn has_display() -> bool {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

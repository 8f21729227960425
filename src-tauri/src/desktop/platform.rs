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

/// Sets WebKitGTK's options, where the user has not. Call it before any thread starts.
pub(crate) fn tune_web_view() {
    #[cfg(target_os = "linux")]
    {
        // The page's script is light. Compiling it, and a heap sized for the whole
        // computer, would cost some 50 MB and gain no frame. `JSC_useJIT=0` would slow the launch.
        let mut options = vec![
            ("JSC_useBaselineJIT", "0"),
            ("JSC_useDFGJIT", "0"),
            ("JSC_largeHeapSize", "1048576"),
            ("JSC_forceRAMSize", "67108864"),
        ];
        let mut devices = std::fs::read_dir("/dev/dri").into_iter().flatten().flatten();
        if std::path::Path::new("/sys/module/nvidia").exists() {
            // With NVIDIA's driver, the DMA-BUF renderer can leave the window blank.
            options.push(("WEBKIT_DISABLE_DMABUF_RENDERER", "1"));
        } else if !devices.any(|device| device.file_name().to_string_lossy().starts_with("renderD"))
        {
            // Without a GPU, compositing runs on emulated OpenGL: slower, and much larger.
            options.push(("WEBKIT_DISABLE_COMPOSITING_MODE", "1"));
        }
        for (name, value) in
            options.into_iter().filter(|(name, _)| std::env::var_os(name).is_none())
        {
            // SAFETY: the process has only this thread so far.
            unsafe { std::env::set_var(name, value) };
        }
    }
}

pub(crate) fn has_display() -> bool {
    let is_set = |variable| std::env::var_os(variable).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

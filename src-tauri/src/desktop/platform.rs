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
            // Left to itself, glibc keeps the room of each bitmap that the page has let go.
            ("MALLOC_MMAP_THRESHOLD_", "131072"),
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

/// The locale whose calendar the player has chosen, such as `en-GB`. Their language may be another.
#[cfg(windows)]
pub(crate) fn region() -> Option<String> {
    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn GetUserDefaultLocaleName(name: *mut u16, room: i32) -> i32;
    }
    const LOCALE_NAME_MAX_LENGTH: usize = 85;
    let mut name = [0; LOCALE_NAME_MAX_LENGTH];
    // SAFETY: it writes no more than it is told that there is room for.
    let written = unsafe { GetUserDefaultLocaleName(name.as_mut_ptr(), name.len() as i32) };
    String::from_utf16(name.get(..usize::try_from(written - 1).ok()?)?).ok()
}

#[cfg(target_os = "macos")]
pub(crate) fn region() -> Option<String> {
    let id = objc2_foundation::NSLocale::currentLocale().localeIdentifier().to_string();
    Some(language_tag(&id))
}

#[cfg(target_os = "linux")]
pub(crate) fn region() -> Option<String> {
    let values = ["LC_ALL", "LC_TIME", "LANG"].into_iter().flat_map(std::env::var);
    values.map(|value| language_tag(&value)).find(|tag| !tag.is_empty())
}

/// `en_GB.UTF-8` gives `en-GB`. macOS adds a region that differs from the language's, as in `en_US@rg=dezzzz`.
#[cfg(unix)]
fn language_tag(locale: &str) -> String {
    let tag = locale.split(['.', '@']).next().unwrap_or_default().replace('_', "-");
    match locale.split_once("rg=").and_then(|(_, rest)| rest.get(..2)) {
        Some(region) => format!("und-{region}"),
        None => tag,
    }
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn a_systems_locale_becomes_a_language_tag() {
        let locales = ["en_GB.UTF-8", "zh-Hans_SG", "de_DE@euro", "en_US@rg=dezzzz"];
        assert_eq!(locales.map(super::language_tag), ["en-GB", "zh-Hans-SG", "de-DE", "und-de"]);
    }
}

//! The window benchmark's baseline: a Tauri window with one canvas, and nothing else.

fn main() -> tauri::Result<()> {
    tauri::Builder::default()
        .run(tauri::generate_context!("../tests/bench/empty-window/tauri.conf.json"))
}

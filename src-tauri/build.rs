use std::path::Path;
use std::process::Command;

fn main() {
    // The UI and the icons are embedded. `npm` builds them first; a bare `cargo build` may not have.
    if !Path::new("../ui/dist/index.html").exists() || !Path::new("icons/icon.ico").exists() {
        let built = Command::new("node").arg("../scripts/build-ui.js").status();
        assert!(
            built.is_ok_and(|status| status.success()),
            "cannot build the UI: run `npm run build`"
        );
    }
    tauri_build::build();
}

//! The shell around the application: its calls, sound output, and the desktop.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod audio;
mod commands;
mod desktop;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use llk_app::{App, Disk, Loaded, Ports, SystemClock};
use tauri::Manager;

use audio::Audio;
use desktop::launch::Request;
use desktop::{Desktop, crash, geometry, instance, launch, menu, platform, webview2, window};

fn main() {
    platform::attach_console();
    let request = launch::from_args();
    platform::tune_web_view();
    let context = tauri::generate_context!();
    let folder = dirs::data_dir().unwrap_or_default().join(&context.config().identifier);
    crash::watch(&folder);
    webview2::require();
    if let Err(error) = run(context, folder.clone(), request) {
        crash::report(&folder, &error.to_string());
    }
}

fn run(context: tauri::Context, folder: PathBuf, request: Request) -> Result<(), Box<dyn Error>> {
    let files = Arc::new(Disk::default());
    match instance::claim(&*files, &folder, &request) {
        Ok(true) => {}
        Ok(false) => return Ok(()),
        Err(error) => instance::decline(&error),
    }
    // Years of records are read while the window system starts.
    let loading = {
        let folder = folder.clone();
        std::thread::spawn(move || Loaded::read(files, folder))
    };
    let builder = tauri::Builder::default();
    #[cfg(target_os = "macos")]
    let builder = desktop::revival::hook(builder);
    let tauri = builder
        .plugin(window::follow_run_events())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(geometry::remember())
        .plugin(geometry::forget_full_screen())
        .invoke_handler(commands::handle)
        .on_window_event(window::on_event)
        .build(context)?;
    window::open(tauri.handle())?;
    let loaded = loading.join().map_err(|_| "the profile could not be read")?;
    let shell = Arc::new(Desktop {
        handle: tauri.handle().clone(),
        folder,
        audio: Audio::start(),
        awake: <_>::default(),
    });
    tauri.manage(shell.clone());
    let ports = Ports {
        clock: Arc::new(SystemClock::default()),
        random: Box::new(rand::random),
        shell,
        system_language: desktop::system_language(),
        region: platform::region(),
        web_address: option_env!("LLK_WEB_ADDRESS").map(String::from),
    };
    let app = Arc::new(App::new(loaded, ports, request.into()));
    tauri.manage(app.clone());
    app.spawn_workers();
    menu::refresh(tauri.handle());
    tauri.run(|_, _| {});
    Ok(())
}

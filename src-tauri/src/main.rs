//! The shell around the game: its window, commands, storage and sound.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod audio;
mod awake;
mod commands;
mod crash;
mod demo;
mod files;
mod hub;
mod instance;
mod launch;
mod lesson;
mod menu;
mod platform;
mod session;
mod storage;
mod update;
mod webview2;
mod window;
mod workers;

use std::error::Error;
use std::path::PathBuf;
use std::sync::Arc;

use tauri::Manager;

use hub::Hub;
use instance::Instance;
use storage::Storage;

fn main() {
    platform::attach_console();
    let launch = launch::from_args();
    platform::tune_web_view();
    let context = tauri::generate_context!();
    let folder = dirs::data_dir().unwrap_or_default().join(&context.config().identifier);
    crash::watch(&folder);
    webview2::require();
    if let Err(error) = run(context, folder.clone(), launch) {
        crash::report(&folder, &error.to_string());
    }
}

fn run(
    context: tauri::Context,
    folder: PathBuf,
    launch: launch::Launch,
) -> Result<(), Box<dyn Error>> {
    let Some(instance) = Instance::claim(&folder, &launch)? else { return Ok(()) };
    // Years of records are read while the window system starts.
    let loading = {
        let folder = folder.clone();
        std::thread::spawn(move || Storage::open(folder, instance))
    };
    let api = commands::api();
    let app = tauri::Builder::default()
        .plugin(window::follow_run_events())
        .plugin(tauri_plugin_store::Builder::new().build())
        .plugin(tauri_plugin_dialog::init())
        .plugin(window::remember_geometry())
        .invoke_handler(api.invoke_handler())
        .on_window_event(window::on_event)
        .build(context)?;
    api.mount_events(&app);
    window::open(app.handle())?;
    let (storage, found) = loading.join().map_err(|_| "the profile could not be read")?;
    let hub = Arc::new(Hub::new(app.handle().clone(), folder, storage, found, launch));
    app.manage(hub.clone());
    workers::spawn(&hub);
    menu::refresh(&hub);
    app.run(|_, _| {});
    Ok(())
}

//! What the workers' scripts can call. `ui/src/hosts/web/llk-web.d.ts` gives them their types.

mod chosen;
mod sound;

use std::sync::Arc;

use js_sys::{Array, Date, Map, Uint8Array};
use llk_app::{Clock, Incoming, Search};
use llk_game::Moment;
use wasm_bindgen::prelude::*;
use web_sys::File;

use crate::{Folder, Host, Message, Surroundings};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn steady_ms() -> f64;
}

struct BrowserClock;

impl Clock for BrowserClock {
    fn steady_ms(&self) -> u64 {
        steady_ms() as u64
    }

    fn moment(&self) -> Moment {
        let now = Date::new_0();
        Moment {
            at: (now.get_time() / 1000.0) as u32,
            offset: (now.get_timezone_offset() * -60.0) as i32,
        }
    }
}

/// Gives a finding, as JSON.
#[wasm_bindgen]
pub fn search(search: &str) -> Result<String, JsError> {
    let search: Search = serde_json::from_str(search)?;
    Ok(serde_json::to_string(&search.run(&BrowserClock, || false))?)
}

#[wasm_bindgen]
pub struct Game {
    host: Host,
    folder: Arc<Folder>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(files: &Map, locale: String, address: Option<String>, link: Option<String>) -> Self {
        console_error_panic_hook::set_once();
        let folder = Arc::new(Folder::default());
        files.for_each(&mut |bytes, path| {
            let bytes = bytes.unchecked_into::<Uint8Array>().to_vec();
            folder.restore(&path.as_string().unwrap_or_default(), &bytes);
        });
        let surroundings = Surroundings {
            folder: folder.clone(),
            clock: Arc::new(BrowserClock),
            random: Box::new(|| getrandom::u64().expect_throw("a browser has random numbers")),
            locale,
            web_address: address,
        };
        Self { host: Host::new(surroundings, Vec::from_iter(link.map(Incoming::Text))), folder }
    }

    pub fn call(&mut self, id: u32, name: String, args: &str) -> Result<(), JsError> {
        self.host.call(id, name, serde_json::from_str(args)?);
        Ok(())
    }

    /// Gives the milliseconds until the next.
    pub fn step(&mut self) -> u32 {
        self.host.step().as_millis() as u32
    }

    pub fn found(&mut self, search: &str, finding: &str) -> Result<(), JsError> {
        self.host.found(serde_json::from_str(search)?, serde_json::from_str(finding)?);
        Ok(())
    }

    pub fn chosen(&mut self, files: Vec<File>, folder: Option<String>) {
        self.host.chosen(chosen::incoming(files, folder));
    }

    pub fn dropped(&self, files: Vec<File>) {
        self.host.dropped(chosen::incoming(files, None));
    }

    pub fn follow(&self, link: String) {
        self.host.follow(link);
    }

    #[wasm_bindgen(js_name = setVisible)]
    pub fn set_visible(&mut self, is_visible: bool) {
        self.host.set_visible(is_visible);
    }

    /// By path, each file's new bytes, or `null` for one that has gone.
    #[wasm_bindgen(js_name = takeChanges)]
    pub fn take_changes(&self) -> Map {
        let changes = Map::new();
        for (path, bytes) in self.folder.take_changes() {
            changes.set(
                &path.into(),
                &bytes.map_or(JsValue::NULL, |it| Uint8Array::from(&*it).into()),
            );
        }
        changes
    }

    /// Each as JSON, with the bytes of a file that is to be saved.
    #[wasm_bindgen(js_name = takeMessages)]
    pub fn take_messages(&self) -> Result<Array, JsError> {
        let packed = |message: Message| {
            let bytes = match &message {
                Message::Save { bytes, .. } => Uint8Array::from(&bytes[..]).into(),
                _ => JsValue::NULL,
            };
            Ok(Array::of2(&serde_json::to_string(&message)?.into(), &bytes))
        };
        self.host.take_messages().into_iter().map(packed).collect()
    }
}

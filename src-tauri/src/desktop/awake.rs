//! macOS slows the timers of an app that is covered and silent, and a room drops whoever is silent for
//! five seconds. So the game tells it when a room is open.

use std::sync::mpsc::{self, Sender};

use parking_lot::Mutex;

#[derive(Default)]
pub(crate) struct Awake(Mutex<Option<Sender<()>>>);

impl Awake {
    pub(crate) fn set(&self, is_needed: bool) {
        let mut held = self.0.lock();
        if !is_needed || !cfg!(target_os = "macos") {
            *held = None;
        } else if held.is_none() {
            let (sender, dropped) = mpsc::channel();
            *held = Some(sender);
            // The activity's object may not move between threads. The activity ends with it.
            std::thread::spawn(move || {
                #[cfg(target_os = "macos")]
                let _activity = {
                    use objc2_foundation::{NSActivityOptions, NSProcessInfo, ns_string};
                    let options = NSActivityOptions::UserInitiatedAllowingIdleSystemSleep;
                    NSProcessInfo::processInfo()
                        .beginActivityWithOptions_reason(options, ns_string!("In a race"))
                };
                let _ = dropped.recv();
            });
        }
    }
}

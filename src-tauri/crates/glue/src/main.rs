//! `llk-glue MODULE FOLDER` writes the script that calls a WebAssembly module, and the module to go
//! with it.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        return Err("name a module and a folder".into());
    };
    let mut glue = Bindgen::new();
    glue.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
    Ok(glue.remove_name_section(true).remove_producers_section(true).generate(folder)?)
}

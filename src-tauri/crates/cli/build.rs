fn main() {
    // A clean Windows has no VCRUNTIME140.dll. Tauri does this for the game, and only for the game.
    static_vcruntime::metabuild();
}

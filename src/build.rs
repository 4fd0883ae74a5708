//! The build script, which gives the Windows binary its icon.

const ICON: &str = "assets/package/reversi.ico";

fn main() {
    println!("cargo::rerun-if-changed={ICON}");
    let is_for_windows = std::env::var_os("CARGO_CFG_WINDOWS").is_some();
    // A toolchain without a resource compiler can still build the game.
    if is_for_windows && let Err(cause) = winresource::WindowsResource::new().set_icon(ICON).compile() {
        println!("cargo::warning=reversi.exe will have no icon: {cause}");
    }
}

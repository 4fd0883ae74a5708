//! Connecting to the display, with a clear message for each way that this fails.

use winit::event_loop::{EventLoop, EventLoopBuilder};
use winit::window::{Icon, WindowAttributes};

use super::action::Action;
use super::theme::Theme;

pub(super) fn event_loop() -> Result<EventLoop<Action>, String> {
    let mut builder = EventLoop::with_user_event();
    let advice = choose_display(&mut builder)?;
    builder.build().map_err(|cause| {
        // The start of winit's message is a place in its source.
        let cause = cause.to_string();
        format!(
            "the display could not be opened: {}. {advice}",
            cause.split_once(": ").filter(|_| cause.contains(".rs:")).map_or(&*cause, |(_, rest)| rest)
        )
    })
}

/// Returns what to try if the display that it chose fails.
#[cfg(all(unix, not(target_os = "macos")))]
fn choose_display(builder: &mut EventLoopBuilder<Action>) -> Result<&'static str, String> {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use winit::platform::wayland::EventLoopBuilderExtWayland;
    use winit::platform::x11::EventLoopBuilderExtX11;

    // An event loop can be built only once, so a stale WAYLAND_DISPLAY has to be found out beforehand.
    let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
    let socket = variable("WAYLAND_DISPLAY")
        .map(|name| PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name));
    let wayland = variable("WAYLAND_SOCKET").is_some()
        || socket.is_some_and(|socket| UnixStream::connect(socket).is_ok());
    if !wayland && variable("DISPLAY").is_none() {
        return Err("there is no display: neither DISPLAY nor WAYLAND_DISPLAY names one. Start Reversi from a desktop, \
                    or see --help for the subcommands, which need none"
            .to_owned());
    }
    // winit panics without these.
    let missing = |library, package| {
        format!("the keyboard library {library} is missing. Install it (on Debian and Ubuntu: {package})")
    };
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return Err(missing("libxkbcommon", "libxkbcommon0 and libxkbcommon-x11-0"));
    } else if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err(missing("libxkbcommon-x11", "libxkbcommon-x11-0"));
    }
    Ok(if wayland {
        builder.with_wayland();
        "Check that the Wayland libraries are installed (on Debian and Ubuntu: libwayland-client0 and libwayland-egl1)"
    } else {
        builder.with_x11();
        "Check that DISPLAY names a running X server, and that its libraries are installed \
         (on Debian and Ubuntu: libx11-xcb1, libxcursor1 and libxi6)"
    })
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn choose_display(_: &mut EventLoopBuilder<Action>) -> Result<&'static str, String> {
    Ok("Start Reversi from a desktop")
}

pub(super) fn window_attributes() -> WindowAttributes {
    let attributes = WindowAttributes::default()
        .with_title("Reversi")
        .with_inner_size(winit::dpi::LogicalSize::new(1200, 800))
        .with_min_inner_size(winit::dpi::LogicalSize::new(720, 560))
        .with_window_icon(icon())
        // AccessKit has to be set up before the window is first shown.
        .with_visible(false);
    // The name ties the window to reversi.desktop, under Wayland and X11 alike.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "reversi", "reversi");
    attributes
}

/// The four starting discs on felt, as in assets/reversi.svg.
fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let theme = Theme::new(false);
    let pixels = (0..SIDE * SIDE).flat_map(|index| {
        let point = glam::UVec2::new(index % SIDE, index / SIDE).as_vec2() - 31.5;
        let disc = if point.x * point.y > 0.0 { theme.discs.white } else { theme.discs.black };
        let color = theme.felt.lerp_to_gamma(disc, (12.5 - (point.abs() - 14.0).length()).clamp(0.0, 1.0));
        let opacity = (12.5 - (point.abs() - 20.0).max(glam::Vec2::ZERO).length()).clamp(0.0, 1.0);
        [color.r(), color.g(), color.b(), (opacity * 255.0) as u8]
    });
    Icon::from_rgba(pixels.collect(), SIDE, SIDE).ok()
}

/// Shows a failure to someone who has no terminal to read it in.
pub(crate) fn alert(message: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("Reversi")
        .set_description(message)
        .show();
}

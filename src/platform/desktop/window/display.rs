//! Connecting to the display, with a clear message for each way that this fails, and the window's first size.

use glam::Vec2;
use winit::dpi::LogicalSize;
use winit::event_loop::{ActiveEventLoop, EventLoop, EventLoopBuilder};
use winit::window::{Icon, WindowAttributes};

use super::news::WindowNews;
use crate::platform::runtime::preferences::WindowState;
use crate::ui::layout::{SMALLEST_UPRIGHT, SMALLEST_WIDE};
use crate::ui::theme::Theme;
use crate::words::{Message, message};

const USUAL_SIZE: Vec2 = Vec2::new(1260.0, 800.0);
/// Left free for the title bar and the desktop's panels, whose sizes winit does not tell.
const DESKTOP_MARGIN: Vec2 = Vec2::new(0.0, 96.0);

pub(super) fn event_loop() -> Result<EventLoop<WindowNews>, Message> {
    let mut builder = EventLoop::with_user_event();
    let advice = choose_display(&mut builder)?;
    // The usual menu's Cmd+Q ends the program at once. Without it the key comes to us, and can ask first.
    #[cfg(target_os = "macos")]
    winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(&mut builder, false);
    builder.build().map_err(|cause| {
        // The start of winit's message is a place in its source.
        let cause = cause.to_string();
        let cause =
            cause.split_once(": ").filter(|_| cause.contains(".rs:")).map_or(&*cause, |(_, rest)| rest);
        message!("display-failed", cause, advice)
    })
}

/// Returns what to try if the display that it chose fails.
#[cfg(all(unix, not(target_os = "macos")))]
fn choose_display(builder: &mut EventLoopBuilder<WindowNews>) -> Result<Message, Message> {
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
        return Err(message!("display-none"));
    }
    // winit panics without these.
    if xkbcommon_dl::xkbcommon_option().is_none() {
        return Err(message!("display-no-xkb"));
    } else if !wayland && xkbcommon_dl::x11::xkbcommon_x11_option().is_none() {
        return Err(message!("display-no-xkb-x11"));
    }
    Ok(if wayland {
        builder.with_wayland();
        message!("display-advice-wayland")
    } else {
        builder.with_x11();
        message!("display-advice-x11")
    })
}

#[cfg(not(all(unix, not(target_os = "macos"))))]
fn choose_display(_: &mut EventLoopBuilder<WindowNews>) -> Result<Message, Message> {
    Ok(message!("display-advice"))
}

/// The size that is wanted and the least that is allowed, both within the screen. All are logical pixels.
fn fitted(remembered: Option<[u32; 2]>, screen: Option<Vec2>) -> (Vec2, Vec2) {
    let screen =
        screen.filter(|screen| screen.cmpgt(2.0 * DESKTOP_MARGIN).all()).unwrap_or(Vec2::splat(8192.0));
    let room = screen - DESKTOP_MARGIN;
    let least = SMALLEST_WIDE.min(SMALLEST_UPRIGHT).min(room);
    // A size that the player chose may use the margin, as long as it is on the screen.
    let chosen = remembered.map(|size| glam::UVec2::from(size).as_vec2());
    let size =
        chosen.filter(|size| size.cmple(screen).all()).unwrap_or(chosen.unwrap_or(USUAL_SIZE).min(room));
    (size.max(least), least)
}

pub(super) fn window_attributes(event_loop: &ActiveEventLoop, state: &WindowState) -> WindowAttributes {
    // Wayland has no primary monitor.
    let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
    let screen = monitor
        .map(|monitor| Vec2::from_array(monitor.size().to_logical::<f32>(monitor.scale_factor()).into()));
    let (size, least) = fitted(state.size, screen);
    let attributes = WindowAttributes::default()
        .with_title(message!("program"))
        .with_inner_size(LogicalSize::new(size.x, size.y))
        .with_min_inner_size(LogicalSize::new(least.x, least.y))
        .with_maximized(state.maximised)
        .with_window_icon(icon())
        // AccessKit has to be set up before the window is first shown.
        .with_visible(false);
    // The name ties the window to reversi.desktop, under Wayland and X11 alike.
    #[cfg(all(unix, not(target_os = "macos")))]
    let attributes =
        winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "reversi", "reversi");
    attributes
}

/// The four starting discs on felt, as in assets/package/reversi.svg.
fn icon() -> Option<Icon> {
    const SIDE: u32 = 64;
    let theme = Theme::STANDARD;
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
        .set_title(message!("program"))
        .set_description(message)
        .show();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_fits_the_screen_and_keeps_a_size_that_does() {
        let size = |remembered, screen: [f32; 2]| fitted(remembered, Some(screen.into())).0.to_array();
        assert_eq!(size(None, [1920.0, 1080.0]), [1260.0, 800.0]);
        assert_eq!(size(None, [1280.0, 720.0]), [1260.0, 624.0]);
        assert_eq!(size(Some([900, 700]), [1280.0, 720.0]), [900.0, 700.0]);
        assert_eq!(size(Some([2400, 1300]), [1280.0, 720.0]), [1280.0, 624.0]);
        assert_eq!(size(Some([0, 0]), [1280.0, 720.0]), [360.0, 560.0]);
        assert_eq!(
            fitted(None, Some(Vec2::new(960.0, 540.0))),
            (Vec2::new(960.0, 444.0), Vec2::new(360.0, 444.0))
        );
    }
}

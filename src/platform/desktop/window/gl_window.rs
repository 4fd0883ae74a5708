//! A window with an OpenGL 3.3 context, or an OpenGL ES 3.0 one if that fails.

#![allow(unsafe_code, reason = "contexts and surfaces are made from raw window handles")]

use std::num::NonZeroU32;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;

use glow::HasContext;
use glutin::config::{Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{Surface, SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow as _};
use winit::event_loop::ActiveEventLoop;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Window, WindowAttributes};

use crate::words::{Message, message};

/// What to do about a graphics driver on this system.
pub(super) fn driver_advice() -> Message {
    message!("driver-advice", system = std::env::consts::OS)
}

/// A driver may answer a request for 3.3 with whatever it has, as Windows does with 1.1 when there is none.
fn is_new_enough(version: &glow::Version) -> bool {
    (version.major, version.minor) >= if version.is_embedded { (3, 0) } else { (3, 3) }
}

/// The fields drop in this order, which the surface needs: before its window.
pub(super) struct GlWindow {
    pub gl: Arc<glow::Context>,
    surface: Surface<WindowSurface>,
    context: PossiblyCurrentContext,
    pub window: Window,
}

impl GlWindow {
    pub fn new(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Result<GlWindow, Message> {
        let (window, config) = open_display(event_loop, attributes)
            .ok_or_else(|| message!("gl-missing", advice = driver_advice()))?;
        let failed = |cause: &dyn std::fmt::Display| {
            message!("gl-failed", cause = cause.to_string(), advice = driver_advice())
        };
        let too_old = || message!("gl-too-old", advice = driver_advice());
        let (display, handle) =
            (config.display(), window.window_handle().map_err(|cause| failed(&cause))?.as_raw());

        let apis = [ContextApi::OpenGl(Some(Version::new(3, 3))), ContextApi::Gles(Some(Version::new(3, 0)))];
        let context = apis.into_iter().find_map(|api| {
            // SAFETY: the handle is that of `window`, which outlives the context.
            unsafe {
                display.create_context(
                    &config,
                    &ContextAttributesBuilder::new().with_context_api(api).build(Some(handle)),
                )
            }
            .ok()
        });
        let context = context.ok_or_else(too_old)?;
        let surface = window.build_surface_attributes(Default::default()).map_err(|cause| failed(&cause))?;
        // SAFETY: `window` outlives the surface.
        let surface =
            unsafe { display.create_window_surface(&config, &surface) }.map_err(|cause| failed(&cause))?;
        let context = context.make_current(&surface).map_err(|cause| failed(&cause))?;

        // On Wayland a swap that waits would block for as long as the window is hidden. Frames are paced by
        // the event loop too, so a driver that refuses the interval does no harm.
        let interval = if matches!(handle, RawWindowHandle::Wayland(_)) {
            SwapInterval::DontWait
        } else {
            SwapInterval::Wait(NonZeroU32::MIN)
        };
        let _ = surface.set_swap_interval(&context, interval);
        // SAFETY: the context is current, and stays so on this thread.
        let gl = Arc::new(unsafe {
            glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name))
        });
        if !is_new_enough(gl.version()) {
            return Err(too_old());
        }
        Ok(GlWindow { gl, surface, context, window })
    }

    pub fn fit_surface(&self) {
        self.window.resize_surface(&self.surface, &self.context);
    }

    pub fn present(&self) -> Result<(), glutin::error::Error> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context)
    }
}

/// The plainest configuration: no depth, stencil or multisampling, which a software renderer pays for.
fn open_display(event_loop: &ActiveEventLoop, attributes: WindowAttributes) -> Option<(Window, Config)> {
    let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
    let cost = |config: &Config| {
        (
            !config.hardware_accelerated(),
            config.num_samples(),
            config.supports_transparency(),
            config.float_pixels(),
            config.depth_size() + config.stencil_size(),
        )
    };
    // The picker has no way to say that there is nothing to pick, other than to unwind. This way is silent.
    let pick = |configs: Box<dyn Iterator<Item = Config> + '_>| {
        configs.min_by_key(cost).unwrap_or_else(|| resume_unwind(Box::new(())))
    };
    let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
    let (window, config) =
        catch_unwind(AssertUnwindSafe(|| builder.build(event_loop, template, pick))).ok()?.ok()?;
    Some((window?, config))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_context_of_a_missing_driver_is_too_old_and_the_advice_fits_the_system() {
        let version = |major, minor, is_embedded| {
            is_new_enough(&glow::Version {
                major,
                minor,
                is_embedded,
                revision: None,
                vendor_info: String::new(),
            })
        };
        assert_eq!([version(1, 1, false), version(3, 2, false), version(2, 0, true)], [false; 3]);
        assert_eq!([version(3, 3, false), version(4, 1, false), version(3, 0, true)], [true; 3]);
        let names_debian = |system| message!("driver-advice", system).to_string().contains("Debian");
        assert_eq!(["linux", "windows", "macos"].map(names_debian), [true, false, false]);
    }
}

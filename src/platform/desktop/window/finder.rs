//! Files that are opened from the Finder. macOS tells the application's delegate of them, and passes no arguments.
//!
//! winit 0.30 has a delegate of its own and panics if that is replaced, so the method is added to its class.

#![allow(unsafe_code, reason = "adding a method to an Objective-C class has no safe interface")]

use std::sync::OnceLock;

use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{MainThreadMarker, ffi, sel};
use objc2_app_kit::NSApplication;
use objc2_foundation::{NSArray, NSURL};
use winit::event_loop::EventLoopProxy;

use super::news::WindowNews;

static PROXY: OnceLock<EventLoopProxy<WindowNews>> = OnceLock::new();

type OpenUrls = extern "C-unwind" fn(&AnyObject, Sel, &AnyObject, &NSArray<NSURL>);

/// `application:openURLs:`. A file that the program is started with waits in the queue until the window is there.
extern "C-unwind" fn open_urls(
    _delegate: &AnyObject,
    _: Sel,
    _application: &AnyObject,
    urls: &NSArray<NSURL>,
) {
    let Some(proxy) = PROXY.get() else { return };
    for path in urls.to_vec().iter().filter_map(|url| url.path()) {
        let _ = proxy.send_event(WindowNews::OpenFile(path.to_string().into()));
    }
}

/// It must be called after the event loop has been built, and before it runs.
pub(super) fn listen(proxy: EventLoopProxy<WindowNews>) {
    let Some(application) = MainThreadMarker::new().map(NSApplication::sharedApplication) else { return };
    let Some(delegate) = application.delegate().filter(|_| PROXY.set(proxy).is_ok()) else { return };
    let class: *const AnyClass = AsRef::<AnyObject>::as_ref(&*delegate).class();
    // SAFETY: the types string says what `open_urls` takes and returns: nothing, from the receiver, the selector and
    // two objects. The runtime calls it with that signature, and the class lives as long as the process.
    unsafe {
        let method = std::mem::transmute::<OpenUrls, Imp>(open_urls);
        ffi::class_addMethod(class.cast_mut(), sel!(application:openURLs:), method, c"v@:@@".as_ptr());
    }
    // AppKit may note what a delegate answers to when it is set.
    application.setDelegate(None);
    application.setDelegate(Some(&delegate));
}

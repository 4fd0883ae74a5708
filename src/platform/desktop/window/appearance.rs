//! Whether the desktop is light or dark. winit knows that on Windows and macOS, and elsewhere the desktop's portal does.

use winit::event_loop::EventLoopProxy;

use super::news::WindowNews;

/// Tells the window now, and at every change. A desktop with no portal never does.
pub(super) fn watch(proxy: EventLoopProxy<WindowNews>) {
    std::thread::spawn(move || pollster::block_on(follow_portal(&proxy)));
}

async fn follow_portal(proxy: &EventLoopProxy<WindowNews>) -> zbus::Result<()> {
    use zbus::export::futures_core::Stream;
    use zbus::zvariant::OwnedValue;

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    const PREFERS_DARK: u32 = 1;
    let bus = zbus::Connection::session().await?;
    let (name, path) = ("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop");
    let portal = zbus::Proxy::new(&bus, name, path, "org.freedesktop.portal.Settings").await?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)]).await?;
    let mut changes = std::pin::pin!(changes);
    loop {
        let scheme: u32 = portal.call::<_, _, OwnedValue>("Read", &SETTING).await?.downcast_ref()?;
        let is_told = proxy.send_event(WindowNews::DesktopIsLight(scheme != PREFERS_DARK)).is_ok();
        if !is_told || std::future::poll_fn(|context| changes.as_mut().poll_next(context)).await.is_none() {
            return Ok(());
        }
    }
}

//! Keeping the window on its screen. Its size is remembered in pixels, whatever monitor is there now.

use tauri::{PhysicalPosition, PhysicalSize, WebviewWindow};

pub(super) fn fit(window: &WebviewWindow) -> tauri::Result<()> {
    if window.is_maximized()? || window.is_fullscreen()? || window.is_minimized()? {
        return Ok(());
    }
    let Some(monitor) = window.current_monitor()?.or(window.primary_monitor()?) else {
        return Ok(());
    };
    let (area, at) = (monitor.work_area(), window.outer_position()?);
    let (outer, inner) = (window.outer_size()?, window.inner_size()?);
    let (x, width) = within((at.x, outer.width), (area.position.x, area.size.width));
    let (y, height) = within((at.y, outer.height), (area.position.y, area.size.height));
    if (width, height) != (outer.width, outer.height) {
        let less = |inner: u32, outer: u32, wanted: u32| inner.saturating_sub(outer - wanted);
        window.set_size(PhysicalSize::new(
            less(inner.width, outer.width, width),
            less(inner.height, outer.height, height),
        ))?;
    }
    if (x, y) != (at.x, at.y) {
        window.set_position(PhysicalPosition::new(x, y))?;
    }
    Ok(())
}

/// Along one axis, the start and the length nearest to `window`'s that lie within `area`.
fn within((start, length): (i32, u32), area: (i32, u32)) -> (i32, u32) {
    let length = length.min(area.1);
    (start.clamp(area.0, area.0.saturating_add_unsigned(area.1 - length)), length)
}

#[cfg(test)]
mod tests {
    use super::within;

    #[test]
    fn a_window_moves_and_shrinks_no_more_than_it_must() {
        let area = (-1366, 1366);
        let windows = [(-1300, 900), (-200, 900), (-3000, 900), (-1000, 2400)];
        assert_eq!(
            windows.map(|it| within(it, area)),
            [(-1300, 900), (-900, 900), (-1366, 900), (-1366, 1366)]
        );
    }
}

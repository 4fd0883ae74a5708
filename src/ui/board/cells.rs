//! From a view of the board to what the cell shader is told.

use std::f32::consts::PI;

use egui::Color32;
use glam::{Vec2, Vec3, Vec4};

use super::animation::Motion;
use super::pointing::Pointing;
use crate::app::BoardView;
use crate::board::{Color, Square, Squares};
use crate::ui::theme::Theme;

/// The worth, in hundredths of a disc, at which the heat map is half as strong as it gets.
const HALF_HEAT: f32 = 120.0;

/// The uniforms of shaders/cell.frag that differ from cell to cell.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SquareLook {
    pub(crate) size: f32,
    pub(crate) lift: f32,
    pub(crate) opacity: f32,
    pub(crate) sparkle: f32,
    pub(crate) face: Vec3,
    pub(crate) back: Vec3,
    pub(crate) tilt: f32,
    pub(crate) roll: Vec2,
    pub(crate) wash: Vec4,
    pub(crate) dot: Vec4,
    pub(crate) dot_radius: f32,
    pub(crate) ring: Vec4,
    pub(crate) diamond: Vec4,
    pub(crate) brackets: Vec4,
    pub(crate) outline: Vec4,
}

pub(crate) fn rgb(color: Color32) -> Vec3 {
    Vec3::new(color.r().into(), color.g().into(), color.b().into()) / 255.0
}

fn rgba(color: Color32, alpha: f32) -> Vec4 {
    rgb(color).extend(alpha)
}

pub(crate) fn square_looks(
    view: &BoardView,
    motion: impl Fn(Square) -> Motion,
    pointing: &Pointing,
    theme: Theme,
) -> [SquareLook; 64] {
    let mover = view.position.side_to_move();
    let preview = pointing.pointed().filter(|&square| view.playable.contains(square));
    let would_flip = preview.map_or(Squares::NONE, |square| view.position.flips(square));
    let mut cells = [SquareLook::default(); 64];
    for (square, cell) in Square::all().zip(&mut cells) {
        cell.roll = Vec2::X;
        let ghost = view.ghosts.iter().find(|(at, _)| *at == square).map(|&(_, color)| color);
        let scored = view.scores.iter().any(|(at, _)| *at == square);
        match (view.position.disc_at(square), ghost) {
            (Some(color), _) => cell.set_disc(color, motion(square), theme),
            (None, Some(color)) => cell.set_ghost(color, 0.78, 0.6, theme),
            (None, None) if preview == Some(square) => cell.set_ghost(mover, 1.0, 0.5, theme),
            (None, None) if view.dots.contains(square) && !scored && view.heat.is_none() => {
                (cell.dot, cell.dot_radius) = (rgba(theme.discs[mover], theme.dot_opacity), 0.11);
            }
            (None, None) => {}
        }
        if would_flip.contains(square) {
            (cell.dot, cell.dot_radius) = (rgba(theme.discs[mover], 0.6), 0.14);
        } else if view.last_move == Some(square) && view.heat.is_none() && view.move_numbers.is_empty() {
            (cell.dot, cell.dot_radius) = (rgba(theme.last_move, 1.0), 0.085);
        } else if view.last_move == Some(square) {
            // A number stands where the dot would.
            cell.ring = rgba(theme.last_move, 1.0);
        }
        if let Some(worth) = view.heat.map(|heat| heat[square.index()] as f32) {
            cell.wash = rgba(
                if worth > 0.0 { theme.warm } else { theme.cold },
                0.9 * worth.abs() / (worth.abs() + HALF_HEAT),
            );
            if view.dots.contains(square) {
                cell.ring = rgba(theme.discs[mover], theme.dot_opacity);
            }
        }
        if view.lit.contains(square) {
            (cell.wash, cell.brackets) = (rgba(theme.lit, 0.3), rgba(theme.lit, 1.0));
        }
        if view.stable.contains(square) {
            cell.diamond = rgba(theme.stable, 1.0);
        }
        if view.ring == Some(square) {
            cell.ring = rgba(theme.hint, 1.0);
        }
        if pointing.cursor == Some(square) {
            cell.outline = rgba(theme.discs.white, 1.0);
        } else if pointing.typed_column == Some(square.column()) {
            cell.wash = rgba(theme.discs.white, 0.16);
        }
    }
    cells
}

impl SquareLook {
    fn set_ghost(&mut self, color: Color, size: f32, opacity: f32, theme: Theme) {
        self.set_disc(color, Motion::Resting, theme);
        (self.size, self.opacity) = (size, opacity);
    }

    fn set_disc(&mut self, color: Color, motion: Motion, theme: Theme) {
        (self.size, self.opacity) = (1.0, 1.0);
        let mut up = color;
        match motion {
            Motion::Resting => {}
            Motion::Uncounted => self.opacity = 0.3,
            Motion::Cheering(done) => {
                (self.lift, self.sparkle) = ((PI * done).sin(), done);
                (self.size, self.tilt) = (1.0 + 0.1 * self.lift, 0.55 * (2.0 * PI * done).sin());
                self.roll = Vec2::ONE.normalize();
            }
            Motion::Landing(done) => {
                self.lift = (1.0 - done).powi(2);
                (self.size, self.opacity) = (1.0 + 0.16 * self.lift, 1.0 - self.lift);
            }
            Motion::Flipping { done, away } => {
                let angle = PI * done * done * (3.0 - 2.0 * done);
                // Past the upright, the new face is the one that shows.
                (up, self.tilt) = if angle < PI / 2.0 { (!color, angle) } else { (color, angle - PI) };
                self.lift = angle.sin().max(0.0);
                (self.size, self.roll) = (1.0 + 0.12 * self.lift, if done > 0.0 { away } else { Vec2::X });
            }
        }
        (self.face, self.back) = (rgb(theme.discs[up]), rgb(theme.discs[!up]));
    }
}

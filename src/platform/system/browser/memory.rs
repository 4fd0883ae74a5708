//! Large arrays in a browser, which maps no memory.

use std::io;

use bytemuck::Pod;

/// A zeroed array whose allocation may fail without aborting.
pub(crate) struct Block<T>(Box<[T]>);

impl<T: Pod> Block<T> {
    pub fn zeroed(length: usize) -> io::Result<Block<T>> {
        bytemuck::try_zeroed_slice_box(length).map(Block).map_err(|()| io::ErrorKind::OutOfMemory.into())
    }

    pub fn items(&self) -> &[T] {
        &self.0
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        &mut self.0
    }
}

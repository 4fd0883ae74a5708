use std::io;
use std::marker::PhantomData;

use bytemuck::Pod;
use memmap2::MmapMut;

/// A zeroed array straight from the operating system: it costs nothing until used, may fail without
/// aborting, and gets huge pages where they exist, which speeds up random access.
pub(crate) struct Block<T> {
    memory: Option<MmapMut>,
    length: usize,
    items: PhantomData<T>,
}

impl<T: Pod> Block<T> {
    pub fn zeroed(length: usize) -> io::Result<Block<T>> {
        const HUGE_PAGE: usize = 2 << 20;
        let bytes = length.checked_mul(size_of::<T>()).ok_or(io::ErrorKind::OutOfMemory)?;
        // Linux aligns a mapping to huge pages only if it is a whole number of them.
        let mapped = if bytes >= HUGE_PAGE / 2 {
            bytes.checked_next_multiple_of(HUGE_PAGE).unwrap_or(bytes)
        } else {
            bytes
        };
        let memory = (bytes > 0).then(|| MmapMut::map_anon(mapped)).transpose()?;
        #[cfg(target_os = "linux")]
        if let Some(memory) = &memory {
            // Only advice: ordinary pages work too.
            let _ = memory.advise(memmap2::Advice::HugePage);
        }
        Ok(Block { memory, length, items: PhantomData })
    }

    #[inline(always)]
    pub fn items(&self) -> &[T] {
        let bytes = self.length * size_of::<T>();
        self.memory.as_ref().map_or(&[], |memory| bytemuck::cast_slice(&memory[..bytes]))
    }

    pub fn items_mut(&mut self) -> &mut [T] {
        let bytes = self.length * size_of::<T>();
        self.memory.as_mut().map_or(&mut [], |memory| bytemuck::cast_slice_mut(&mut memory[..bytes]))
    }
}

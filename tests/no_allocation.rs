//! A search runs in the memory that its engine allocated at the start.

#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use reversi::Position;
use reversi::internal::{Cpu, Engine, Evaluation, Limits, TableSize, Unwatched};

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

struct Counting;

// SAFETY: every call is passed on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller upholds the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller upholds the same contract.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

#[test]
fn a_search_allocates_nothing() {
    let after = |discs: usize| {
        (0..discs).fold(Position::START, |position, ply| {
            let moves = position.legal_moves();
            position.play({ moves }.nth(ply % moves.len()).unwrap()).unwrap()
        })
    };
    let (midgame, endgame) = (after(20), after(43));
    for (cpu, table) in Cpu::available().flat_map(|cpu| [(cpu, TableSize::OFF), (cpu, TableSize::mib(1))]) {
        for evaluation in [Evaluation::classic(), Evaluation::learned()] {
            let before_engine = ALLOCATIONS.get();
            let mut engine = Engine::new(table).unwrap().with_cpu(cpu);
            let before_search = ALLOCATIONS.get();
            assert!(before_search > before_engine, "the counter does not count");

            let rating_all = Limits { rate: midgame.legal_moves(), variety: Some(1), ..Limits::depth(6) };
            let nodes = [(midgame, rating_all), (endgame, Limits::SOLVE)].map(|(position, limits)| {
                engine.search(position, &evaluation, &limits, &mut Unwatched).stats.nodes
            });
            assert_eq!(ALLOCATIONS.get(), before_search);
            assert!(nodes.iter().all(|&nodes| nodes > 5000), "{nodes:?}");
        }
    }
}

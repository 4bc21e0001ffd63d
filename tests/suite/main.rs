//! Tests of the product as its users meet it. They share one binary, since each would take long to link.
#![cfg(feature = "server")]

mod bad_input;
mod bare;
mod books;
mod class_sets;
mod codes;
mod command_line;
mod covers;
mod curriculum;
mod difficulty;
mod docs;
mod fairness;
mod first;
mod half_term;
mod hints;
mod languages;
mod large_print;
mod layers;
mod layout;
mod lessons;
mod library;
mod maze_dialects;
mod maze_files;
mod mazes;
mod names;
mod outside;
mod packs;
mod pictures;
mod pixels;
mod printing;
mod printing_queues;
mod promises;
mod puzzles;
mod rosters;
mod service;
mod service_headers;
mod service_load;
mod service_memory;
mod shapes;
mod skills;
mod snapshots;
mod staff_room;
mod support;
mod tagged;
mod term;
mod tile_puzzle;
mod unread;
mod web;

/// The tests allocate much, and the program's own allocator is the faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

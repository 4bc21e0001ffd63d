//! Tests of the product as its users meet it. They share one binary, since each would take long to link.
#![cfg(feature = "server")]

mod bad_input;
mod bare;
mod books;
mod class_sets;
mod codes;
mod command_line;
mod difficulty;
mod docs;
mod fairness;
mod hints;
mod large_print;
mod layers;
mod layout;
mod library;
mod maze_dialects;
mod maze_files;
mod mazes;
mod outside;
mod packs;
mod pictures;
mod pixels;
mod printing;
mod printing_queues;
mod promises;
mod rosters;
mod service;
mod service_headers;
mod service_load;
mod service_memory;
mod shapes;
mod skills;
mod snapshots;
mod support;
mod term;
mod tile_puzzle;

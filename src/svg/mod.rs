//! Diagrams for books and web pages.

//! Drawing a node.

//! The positions that a search has visited, each once, with the move that first led to it.

use super::position::Tile;

/// What the keys and nodes may take.
const MEMORY: usize = 24 << 20;
const BUCKET_BITS: u32 = 18;

/// A node's number fits in this many bits.
pub(super) const NODE_BITS: u32 = 19;

/// The root is in no bucket, so its number can end the chains.
pub(super) const ROOT: usize = 0;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) parent: u32,
    pub(super) pair: [Tile; 2],
    /// The node before it in its bucket.
    chain: u32,
    /// Spares most comparisons of keys, but never stands in for one: a proof rests on them.
    hash: u32,
}

/// Nodes are numbered as they come, so a parent's number is below its children's.
pub(super) struct Tree {
    nodes: Vec<Node>,
    keys: Vec<u8>,
    key_len: usize,
    buckets: Vec<u32>,
    room: usize,
}

impl Tree {
    pub(super) fn new(root: &[u8]) -> Self {
        let room = (MEMORY / (root.len() + size_of::<Node>())).min(1 << NODE_BITS);
        // Reserved at once, because a vector that grows holds its old and its new room together.
        let (mut nodes, mut keys) =
            (Vec::with_capacity(room), Vec::with_capacity(room * root.len()));
        nodes.push(Node::default());
        keys.extend_from_slice(root);
        Self { nodes, keys, key_len: root.len(), buckets: vec![0; 1 << BUCKET_BITS], room }
    }

    pub(super) fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub(super) fn key(&self, node: usize) -> &[u8] {
        &self.keys[node * self.key_len..][..self.key_len]
    }

    pub(super) fn is_full(&self) -> bool {
        self.nodes.len() >= self.room
    }

    /// Adds a position and gives its number, unless it is there already.
    pub(super) fn insert(&mut self, key: &[u8], parent: usize, pair: [Tile; 2]) -> Option<usize> {
        let hash = hash(key);
        let bucket = (hash >> (u32::BITS - BUCKET_BITS)) as usize;
        let mut other = self.buckets[bucket] as usize;
        while other != ROOT {
            if self.nodes[other].hash == hash && self.key(other) == key {
                return None;
            }
            other = self.nodes[other].chain as usize;
        }
        let node = self.nodes.len();
        let chain = std::mem::replace(&mut self.buckets[bucket], node as u32);
        self.nodes.push(Node { parent: parent as u32, pair, chain, hash });
        self.keys.extend_from_slice(key);
        Some(node)
    }

    /// The moves from the root to a node.
    pub(super) fn line(&self, mut node: usize) -> Vec<[Tile; 2]> {
        let mut line = Vec::new();
        while node != ROOT {
            line.push(self.nodes[node].pair);
            node = self.nodes[node].parent as usize;
        }
        line.reverse();
        line
    }
}

fn hash(key: &[u8]) -> u32 {
    key.as_chunks().0.iter().fold(1, |hash, &word| {
        let product = u128::from(hash ^ u64::from_le_bytes(word)) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    }) as u32
}

//! The network that gives the position after a room its chance of winning.
//!
//! The three rule sets share the wide first layer, and each has a small head of its own. Sums are
//! taken in a fixed order, so every machine gets the same advice.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use wide::f32x16;

use super::exits::{Exit, KnownDeck};
use super::features::{DeckFeatures, INPUTS};
use crate::rules::RuleSet;

/// The weights are read at the first hint, so that they do not slow the start of the program.
pub static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

/// The number of units in the first hidden layer.
const WIDE: usize = 512;
const LANES: usize = 16;
/// The number of units in a block, and in the second hidden layer.
pub const BLOCK: usize = 2 * LANES;

/// As many numbers as fit in the registers. The vectors are explicit because the compiler makes
/// none in a test build, where a plain loop is over four times slower.
pub type Block = [f32x16; 2];
/// A number for each unit of the first hidden layer.
pub type Wide = [Block; WIDE / BLOCK];

pub const ZEROS: Block = [f32x16::ZERO; 2];

/// The inputs that are in use, each as its index and its value.
type Inputs = ArrayVec<(usize, f32), 192>;

#[derive(Clone)]
pub struct Network {
    /// A row for each input.
    pub first: Vec<Wide>,
    pub heads: Vec<Head>,
}

#[derive(Clone)]
pub struct Head {
    /// A row for each unit of the first layer.
    pub second: Vec<Block>,
    pub bias: Block,
    pub last: Block,
}

/// Rates exits for one deck. It holds the deck's part of the first layer's sums, which they share.
#[derive(Clone)]
pub struct Evaluator<'a> {
    network: &'a Network,
    pub features: DeckFeatures,
    sums: Wide,
}

/// The sums of each layer for one exit, before the activation function.
pub struct Activations {
    pub wide: Wide,
    pub narrow: Block,
    pub log_odds: f32,
}

/// Adds a row, times a factor, to the sums.
#[inline(always)]
pub fn add(sums: &mut Block, row: &Block, factor: f32) {
    let factor = f32x16::splat(factor);
    sums[0] += row[0] * factor;
    sums[1] += row[1] * factor;
}

/// The dot product. The vectors' own sum is not used, since its order depends on the processor.
#[inline(always)]
pub fn dot(a: &Block, b: &Block) -> f32 {
    let lanes = (a[0] * b[0] + a[1] * b[1]).to_array();
    let quarter = |at: usize| (lanes[at] + lanes[at + 8]) + (lanes[at + 4] + lanes[at + 12]);
    (quarter(0) + quarter(2)) + (quarter(1) + quarter(3))
}

/// The activation function.
pub fn rectified(sums: &Block) -> Block {
    sums.map(|sum| sum.max(f32x16::ZERO))
}

/// Turns log odds into a chance.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// Calls `visit` with each unit whose sum is positive, and with that sum. Most are not, so
/// skipping them saves most of the second layer's work.
#[inline(always)]
pub fn each_active_unit(wide: &Wide, mut visit: impl FnMut(usize, f32)) {
    for (group, vectors) in wide.as_flattened().as_chunks::<4>().0.iter().enumerate() {
        let positive = |at: usize| u64::from(vectors[at].simd_gt(f32x16::ZERO).to_bitmask());
        let mut active = positive(0) | positive(1) << 16 | positive(2) << 32 | positive(3) << 48;
        while active != 0 {
            let at = active.trailing_zeros() as usize;
            visit(group * 64 + at, vectors[at / LANES].as_array()[at % LANES]);
            active &= active - 1;
        }
    }
}

impl Network {
    pub fn zeroed() -> Self {
        let head = Head { second: vec![ZEROS; WIDE], bias: ZEROS, last: ZEROS };
        Self { first: vec![[ZEROS; _]; INPUTS], heads: vec![head; RuleSet::ALL.len()] }
    }

    /// Reads the weights file: little-endian `f32`s.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zeroed();
        let numbers = bytes.as_chunks().0.as_chunks::<LANES>().0;
        for (vector, numbers) in network.parts().flatten().zip(numbers) {
            *vector = f32x16::from_array(numbers.map(f32::from_le_bytes));
        }
        network
    }

    /// Every weight, in the order of the weights file.
    pub fn parts(&mut self) -> impl Iterator<Item = &mut [f32x16]> {
        let heads = self.heads.iter_mut().flat_map(|head| {
            [head.second.as_flattened_mut(), &mut head.bias[..], &mut head.last[..]]
        });
        self.first.as_flattened_mut().as_flattened_mut().chunks_mut(2048).chain(heads)
    }

    pub fn evaluator(&self, deck: &KnownDeck, rules: RuleSet) -> Evaluator<'_> {
        let features = DeckFeatures::new(deck, rules);
        let sums = self.first_layer(&[ZEROS; _], &features.changes(None).collect());
        Evaluator { network: self, features, sums }
    }

    fn first_layer(&self, start: &Wide, inputs: &Inputs) -> Wide {
        // It is filled in place, since `collect` would copy all of its capacity.
        let mut rows = ArrayVec::<_, 192>::new();
        rows.extend(inputs.iter().map(|&(input, value)| (&self.first[input], value)));
        std::array::from_fn(|block| {
            let mut sums = start[block];
            for &(row, value) in &rows {
                add(&mut sums, &row[block], value);
            }
            sums
        })
    }
}

impl Evaluator<'_> {
    /// The evaluator for a similar deck. Few inputs differ, so this is quicker than a new one.
    pub fn moved_to(&self, deck: &KnownDeck) -> Self {
        let features = self.features.moved_to(deck);
        let mut changes = Inputs::new();
        changes.extend(features.changes(Some(&self.features)));
        let sums = self.network.first_layer(&self.sums, &changes);
        Self { network: self.network, features, sums }
    }

    /// Runs the network on one exit.
    pub fn forward(&self, exit: Exit) -> Activations {
        let head = &self.network.heads[self.features.rules() as usize];
        let mut inputs = Inputs::new();
        self.features.feed_exit(exit, |input, value| inputs.push((input, value)));
        let wide = self.network.first_layer(&self.sums, &inputs);
        let mut narrow = head.bias;
        each_active_unit(&wide, |unit, sum| add(&mut narrow, &head.second[unit], sum));
        Activations { wide, narrow, log_odds: dot(&rectified(&narrow), &head.last) }
    }
}

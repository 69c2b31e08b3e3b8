//! The network that gives the position after a room its chance of winning.
//!
//! The three rule sets share the wide first layer, and each has a small head of its own. Sums are
//! taken in a fixed order, so every machine gets the same advice.

use arrayvec::ArrayVec;
use wide::f32x16;

use super::exits::Exit;
use super::features::{DeckFeatures, INPUTS};
use super::known_deck::KnownDeck;
use crate::games::scoundrel::rules::RuleSet;

/// The number of units in the first hidden layer.
pub const WIDE: usize = 256;
/// The number of units in the second hidden layer.
pub const NARROW: usize = 32;

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

/// The inputs that are in use, each as its index and its value.
type Inputs = ArrayVec<(usize, f32), 192>;

#[derive(Clone)]
pub struct Network {
    pub first: Vec<Row<WIDE>>,
    pub heads: Vec<Head>,
}

#[derive(Clone)]
pub struct Head {
    pub second: Vec<Row<NARROW>>,
    pub bias: [f32; NARROW],
    pub last: [f32; NARROW],
    pub last_bias: f32,
}

/// Rates exits for one deck. It holds the deck's part of the first layer's sums, which they share.
pub struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    features: DeckFeatures,
    sums: [f32; WIDE],
}

/// The sums of each layer for one exit, before the activation function.
pub struct Activations {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub log_odds: f32,
}

/// As many sums as fit in the registers.
const CHUNK: usize = 32;

/// Adds each row, times its factor, to a chunk of sums. The vectors are explicit because the
/// compiler makes none in a test build, where a plain loop is over four times slower.
#[inline(always)]
fn add_rows<'a>(sums: &mut [f32; CHUNK], rows: impl Iterator<Item = (&'a [f32; CHUNK], f32)>) {
    let half = |chunk: &[f32; CHUNK], at: usize| f32x16::from_array(chunk.as_chunks().0[at]);
    let mut low = half(sums, 0);
    let mut high = half(sums, 1);
    for (row, factor) in rows {
        let factor = f32x16::splat(factor);
        low += half(row, 0) * factor;
        high += half(row, 1) * factor;
    }
    sums.as_chunks_mut().0.copy_from_slice(&[low.to_array(), high.to_array()]);
}

/// Adds a row, times a factor, to the sums.
pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], factor: f32) {
    const { assert!(N.is_multiple_of(CHUNK)) };
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        add_rows(sums, std::iter::once((row, factor)));
    }
}

/// Turns log odds into a chance.
pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The units whose sum is positive. About half are, so a branch would often be mispredicted.
pub fn active_units(wide: &[f32; WIDE]) -> impl Iterator<Item = usize> + use<> {
    let mut units = [0u8; WIDE];
    let mut count = 0;
    for (unit, &sum) in wide.iter().enumerate() {
        units[count % WIDE] = unit as u8;
        count += usize::from(sum > 0.0);
    }
    (0..count).map(move |at| usize::from(units[at % WIDE]))
}

impl Network {
    pub fn zeroed() -> Self {
        let head = Head {
            second: vec![Row([0.0; NARROW]); WIDE],
            bias: [0.0; NARROW],
            last: [0.0; NARROW],
            last_bias: 0.0,
        };
        Self { first: vec![Row([0.0; WIDE]); INPUTS], heads: vec![head; RuleSet::ALL.len()] }
    }

    /// Reads the weights file: little-endian `f32`s.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut network = Self::zeroed();
        network
            .weights()
            .zip(bytes.as_chunks().0)
            .for_each(|(weight, &bytes)| *weight = f32::from_le_bytes(bytes));
        network
    }

    /// Every weight, in the order of the weights file.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let heads = self.heads.iter_mut().flat_map(|head| {
            head.second
                .iter_mut()
                .flat_map(|row| &mut row.0)
                .chain(&mut head.bias)
                .chain(&mut head.last)
                .chain([&mut head.last_bias])
        });
        self.first.iter_mut().flat_map(|row| &mut row.0).chain(heads)
    }

    fn first_layer(&self, mut sums: [f32; WIDE], inputs: &Inputs) -> [f32; WIDE] {
        for (at, chunk) in sums.as_chunks_mut().0.iter_mut().enumerate() {
            let row = |input: usize| &self.first[input].0.as_chunks().0[at];
            add_rows(chunk, inputs.iter().map(|&(input, value)| (row(input), value)));
        }
        sums
    }

    pub fn evaluator(&self, deck: &KnownDeck, rules: RuleSet) -> Evaluator<'_> {
        let mut inputs = Inputs::new();
        let features = DeckFeatures::new(deck, rules, |input, value| inputs.push((input, value)));
        let sums = self.first_layer([0.0; WIDE], &inputs);
        Evaluator { network: self, rules, features, sums }
    }
}

impl Evaluator<'_> {
    /// Runs the network on one exit.
    pub fn forward(&self, exit: Exit) -> Activations {
        let head = &self.network.heads[self.rules as usize];
        let mut inputs = Inputs::new();
        self.features.feed_exit(exit, |input, value| inputs.push((input, value)));
        let wide = self.network.first_layer(self.sums, &inputs);
        let mut narrow = head.bias;
        add_rows(&mut narrow, active_units(&wide).map(|unit| (&head.second[unit].0, wide[unit])));
        let terms = narrow.iter().zip(&head.last).map(|(sum, weight)| sum.max(0.0) * weight);
        Activations { wide, narrow, log_odds: head.last_bias + terms.sum::<f32>() }
    }
}

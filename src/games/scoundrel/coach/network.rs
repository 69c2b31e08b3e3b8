//! The network that gives the position after a room its chance of winning.
//!
//! The three rule sets share the wide first layer, and each has a small head of its own. Sums are
//! taken in a fixed order, so every machine gets the same advice.

use arrayvec::ArrayVec;
use wide::f32x16;

use super::exits::Exit;
use super::features::{INPUTS, Outlook};
use super::pile::Pile;
use crate::games::scoundrel::rules::RuleSet;

pub const WIDE: usize = 256;
pub const NARROW: usize = 32;

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const N: usize>(pub [f32; N]);

/// Inputs with their strengths.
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

/// The deck's share of the first layer, which all the exits of a room have in common.
pub struct Prospect<'a> {
    network: &'a Network,
    rules: RuleSet,
    outlook: Outlook,
    sums: [f32; WIDE],
}

/// What each layer made of one exit.
pub struct Pass {
    pub wide: [f32; WIDE],
    pub narrow: [f32; NARROW],
    pub log_odds: f32,
}

/// As many sums as fit in the registers.
const STRIP: usize = 32;

/// Adds rows to a strip of sums, each at its strength. In explicit vectors, since a build for size
/// makes none by itself.
#[inline(always)]
fn gather<'a>(sums: &mut [f32; STRIP], rows: impl Iterator<Item = (&'a [f32; STRIP], f32)>) {
    let half = |strip: &[f32; STRIP], at: usize| f32x16::from_array(strip.as_chunks().0[at]);
    let (mut low, mut high) = (half(sums, 0), half(sums, 1));
    for (row, s) in rows {
        // Sixteen equal terms, as in `splat`, compile to a loop that costs more than the sums.
        let strength = f32x16::from_array([s * 1.0, s, s, s, s, s, s, s, s, s, s, s, s, s, s, s]);
        low += half(row, 0) * strength;
        high += half(row, 1) * strength;
    }
    sums.as_chunks_mut().0.copy_from_slice(&[low.to_array(), high.to_array()]);
}

pub fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], strength: f32) {
    const { assert!(N.is_multiple_of(STRIP)) };
    for (sums, row) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
        gather(sums, std::iter::once((row, strength)));
    }
}

pub fn chance(log_odds: f32) -> f32 {
    1.0 / (1.0 + libm::expf(-log_odds))
}

/// The units that fire. Listed without a branch, since about half do and none can be predicted.
pub fn firing(wide: &[f32; WIDE]) -> impl Iterator<Item = usize> + use<> {
    let (mut units, mut count) = ([0u8; WIDE], 0);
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
        for (at, strip) in sums.as_chunks_mut().0.iter_mut().enumerate() {
            let row = |input: usize| &self.first[input].0.as_chunks().0[at];
            gather(strip, inputs.iter().map(|&(input, strength)| (row(input), strength)));
        }
        sums
    }

    pub fn prospect(&self, pile: &Pile, rules: RuleSet) -> Prospect<'_> {
        let mut inputs = Inputs::new();
        let outlook = Outlook::new(pile, rules, |input, strength| inputs.push((input, strength)));
        let sums = self.first_layer([0.0; WIDE], &inputs);
        Prospect { network: self, rules, outlook, sums }
    }
}

impl Prospect<'_> {
    pub fn pass(&self, exit: Exit) -> Pass {
        let head = &self.network.heads[self.rules as usize];
        let mut inputs = Inputs::new();
        self.outlook.feed_exit(exit, |input, strength| inputs.push((input, strength)));
        let wide = self.network.first_layer(self.sums, &inputs);
        let mut narrow = head.bias;
        gather(&mut narrow, firing(&wide).map(|unit| (&head.second[unit].0, wide[unit])));
        let votes = narrow.iter().zip(&head.last).map(|(sum, weight)| sum.max(0.0) * weight);
        Pass { wide, narrow, log_odds: head.last_bias + votes.sum::<f32>() }
    }
}

//! A small fully connected network. `tools/coach` makes its weights.

use std::sync::LazyLock;

use super::features::{INPUTS, OF_MOVE, OF_TABLE};

pub const WIDE: usize = 160;
pub const NARROW: usize = 48;
/// What play adds to the margin and to the score, the chance of winning the hole, and by how much
/// the player's score and a rival's are likely to miss their forecasts.
pub const OUTPUTS: usize = 5;

/// Weights are stored as little-endian `i16`s, in units of one over this.
pub const SCALE: f32 = 1024.0;
const WEIGHTS: usize = (INPUTS + 1) * WIDE + (WIDE + 1) * NARROW + (NARROW + 1) * OUTPUTS;
/// The length is part of the type, so a file that does not fit the layers does not compile.
pub type Stored = [u8; 2 * WEIGHTS];

#[derive(Clone)]
pub struct Layer<const IN: usize, const OUT: usize> {
    /// A row for each input, then one of biases.
    pub rows: Vec<[f32; OUT]>,
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    fn filled(next: &mut impl FnMut() -> f32) -> Self {
        Self { rows: (0..=IN).map(|_| std::array::from_fn(|_| next())).collect() }
    }

    pub fn forward(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        add_rows(self.rows[IN], &self.rows, inputs)
    }
}

fn add_rows<const OUT: usize>(mut sums: [f32; OUT], rows: &[[f32; OUT]], inputs: &[f32]) -> [f32; OUT] {
    let mut active = rows.iter().zip(inputs.iter().copied()).filter(|&(_, input)| input != 0.0);
    // With no vector instructions in the wasm, it pays to add four rows in each pass over the sums.
    while let Some((a, by_a)) = active.next() {
        let mut next = || active.next().unwrap_or((a, 0.0));
        let [(b, by_b), (c, by_c), (d, by_d)] = [next(), next(), next()];
        for at in 0..OUT {
            sums[at] = sums[at] + by_a * a[at] + by_b * b[at] + by_c * c[at] + by_d * d[at];
        }
    }
    sums
}

pub fn rectify<const N: usize>(values: [f32; N]) -> [f32; N] {
    values.map(|value| if value > 0.0 { value } else { 0.0 })
}

#[derive(Clone)]
pub struct Network {
    pub first: Layer<INPUTS, WIDE>,
    pub second: Layer<WIDE, NARROW>,
    pub last: Layer<NARROW, OUTPUTS>,
}

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));
        &TRAINED
    }

    pub fn filled(mut next: impl FnMut() -> f32) -> Self {
        Self {
            first: Layer::filled(&mut next),
            second: Layer::filled(&mut next),
            last: Layer::filled(&mut next),
        }
    }

    /// Layer by layer and row by row.
    pub fn from_bytes(bytes: &Stored) -> Self {
        let mut read = 0;
        Self::filled(|| {
            read += 2;
            f32::from(i16::from_le_bytes([bytes[read - 2], bytes[read - 1]])) / SCALE
        })
    }

    /// Takes in the inputs that no move changes, so that a search pays for them once.
    pub fn primed(&self, of_table: &[f32; OF_TABLE]) -> Primed<'_> {
        let rows = &self.first.rows;
        Primed { network: self, sums: add_rows(rows[INPUTS], &rows[OF_MOVE..], of_table) }
    }
}

pub struct Primed<'a> {
    pub network: &'a Network,
    sums: [f32; WIDE],
}

impl Primed<'_> {
    pub fn judge(&self, of_move: &[f32; OF_MOVE]) -> [f32; OUTPUTS] {
        let Network { first, second, last } = self.network;
        last.forward(&rectify(second.forward(&rectify(add_rows(self.sums, &first.rows, of_move)))))
    }
}

//! A small fully connected network. `examples/train` makes its weights.

use std::sync::LazyLock;

use super::features::INPUTS;

pub const WIDE: usize = 96;
pub const NARROW: usize = 32;
/// What play adds to the margin and to the score, and the chance of winning.
pub const OUTPUTS: usize = 3;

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
        let mut outputs = self.rows[IN];
        for (row, &input) in self.rows.iter().zip(inputs).filter(|&(_, &input)| input != 0.0) {
            for index in 0..OUT {
                outputs[index] += input * row[index];
            }
        }
        outputs
    }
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

    /// Little-endian `f32`s, layer by layer and row by row.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut words = bytes.as_chunks().0.iter();
        Self::filled(|| words.next().map_or(0.0, |&word| f32::from_le_bytes(word)))
    }

    pub fn judge(&self, inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        self.last.forward(&rectify(self.second.forward(&rectify(self.first.forward(inputs)))))
    }
}

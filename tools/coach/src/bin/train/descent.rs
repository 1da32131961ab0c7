//! Backpropagation and Adam for the advice's network.

use golf_director::advice::features::INPUTS;
use golf_director::advice::network::{Layer, Network, OUTPUTS, rectify};
use golf_director::golf::Chance;

/// The margin decides moves, so its error counts most.
const EMPHASIS: [f32; OUTPUTS] = [1.0, 0.2, 0.15, 0.1, 0.1];
const DECAY: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Sample {
    pub inputs: [f32; INPUTS],
    pub targets: [f32; OUTPUTS],
}

pub fn weights(network: &mut Network) -> impl Iterator<Item = &mut f32> {
    let Network { first, second, last } = network;
    first
        .rows
        .as_flattened_mut()
        .iter_mut()
        .chain(second.rows.as_flattened_mut())
        .chain(last.rows.as_flattened_mut())
}

/// Adds a layer's gradient to `sum`.
fn accumulate<const IN: usize, const OUT: usize>(
    sum: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    error: &[f32; OUT],
) {
    for (row, &input) in
        sum.rows.iter_mut().zip(inputs.iter().chain([&1.0])).filter(|&(_, &input)| input != 0.0)
    {
        row.iter_mut().zip(error).for_each(|(weight, error)| *weight += input * error);
    }
}

/// The error at a layer's rectified inputs.
fn back<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    error: &[f32; OUT],
) -> [f32; IN] {
    std::array::from_fn(|index| match inputs[index] {
        0.0 => 0.0,
        _ => layer.rows[index].iter().zip(error).map(|(weight, error)| weight * error).sum(),
    })
}

pub struct Descent {
    pub network: Network,
    momentum: Network,
    variance: Network,
}

impl Descent {
    pub fn new(chance: &mut Chance) -> Self {
        let zeros = Network::filled(|| 0.0);
        Self {
            network: Network::filled(|| 0.1 * chance.either_way()),
            momentum: zeros.clone(),
            variance: zeros,
        }
    }

    pub fn step<'a>(&mut self, batch: impl Iterator<Item = &'a Sample>, rate: f32) {
        let (network, mut gradient) = (&mut self.network, Network::filled(|| 0.0));
        for Sample { inputs, targets } in batch {
            let wide = rectify(network.first.forward(inputs));
            let narrow = rectify(network.second.forward(&wide));
            let outputs = network.last.forward(&narrow);
            let error = std::array::from_fn(|index| (outputs[index] - targets[index]) * EMPHASIS[index]);
            let narrow_error = back(&network.last, &narrow, &error);
            accumulate(&mut gradient.last, &narrow, &error);
            accumulate(&mut gradient.second, &wide, &narrow_error);
            accumulate(&mut gradient.first, inputs, &back(&network.second, &wide, &narrow_error));
        }
        let state = weights(&mut self.momentum).zip(weights(&mut self.variance));
        for ((weight, &mut slope), (momentum, variance)) in
            weights(network).zip(weights(&mut gradient)).zip(state)
        {
            // The small constants keep idle weights out of the slow subnormal range.
            *momentum += 0.1 * (slope + 1e-20 - *momentum);
            *variance += 0.005 * (slope * slope + 1e-6 - *variance);
            *weight -= rate * (*momentum / (variance.sqrt() + 1e-4) + DECAY * *weight);
        }
    }
}

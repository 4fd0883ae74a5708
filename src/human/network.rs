//! A small network that gives a move a number: the higher, the more likely a person plays it.

/// The units of each of the two hidden layers.
pub(crate) const WIDTH: usize = 64;

/// Every parameter is in a row of this width: one for each input, one for each unit of the first layer, the
/// second layer's bias, and the output weights.
pub(crate) type Row = [f32; WIDTH];

/// The rows that follow those of the inputs.
pub(crate) const INNER_ROWS: usize = WIDTH + 2;

/// In a file, a row is its scale and then a byte for each value.
const ROW_BYTES: usize = 4 + WIDTH;

/// One input that is not zero.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Input {
    pub row: u16,
    pub value: f32,
}

#[derive(Clone, Copy)]
pub(crate) struct Activations {
    pub first: Row,
    pub second: Row,
    pub output: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Network {
    pub rows: Vec<Row>,
}

#[inline(always)]
pub(crate) fn add_scaled(sum: &mut Row, row: &Row, factor: f32) {
    for index in 0..WIDTH {
        sum[index] += factor * row[index];
    }
}

/// Eight running sums, which the compiler can keep in one vector without changing the result.
#[inline(always)]
pub(crate) fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    ((sums[0] + sums[4]) + (sums[1] + sums[5])) + ((sums[2] + sums[6]) + (sums[3] + sums[7]))
}

/// The units that are above zero. Half are not, at random, so a branch on each would cost more than it saves.
#[inline(always)]
pub(crate) fn active(layer: &Row) -> impl Iterator<Item = usize> + use<> {
    let mut bits = (0..WIDTH).fold(0_u64, |bits, unit| bits | u64::from(layer[unit] > 0.0) << unit);
    std::iter::from_fn(move || {
        let unit = (bits != 0).then(|| bits.trailing_zeros() as usize % WIDTH);
        bits &= bits.wrapping_sub(1);
        unit
    })
}

/// Turns outputs into chances that sum to 1.
pub(crate) fn softmax(values: &mut [f32]) {
    let highest = values.iter().copied().fold(f32::MIN, f32::max);
    values.iter_mut().for_each(|value| *value = (*value - highest).exp());
    let sum: f32 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
}

impl Network {
    /// The row of the first layer's first unit.
    #[inline(always)]
    pub fn inner(&self) -> usize {
        self.rows.len() - INNER_ROWS
    }

    #[inline(always)]
    pub fn run(&self, inputs: &[Input]) -> Activations {
        let inner = &self.rows[self.inner()..][..INNER_ROWS];
        let mut first = [0.0; WIDTH];
        for input in inputs {
            add_scaled(&mut first, &self.rows[usize::from(input.row)], input.value);
        }
        let mut second = inner[WIDTH];
        for unit in active(&first) {
            add_scaled(&mut second, &inner[unit], first[unit]);
        }
        for unit in &mut second {
            *unit = if *unit > 0.0 { *unit } else { 0.0 };
        }
        Activations { first, second, output: dot(&second, &inner[WIDTH + 1]) }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let row_bytes = |row: &Row| {
            let scale = row.iter().fold(f32::MIN_POSITIVE, |most, value| most.max(value.abs())) / 127.0;
            scale
                .to_le_bytes()
                .into_iter()
                .chain(row.map(|value| ((value / scale).round() as i8).cast_unsigned()))
        };
        self.rows.iter().flat_map(row_bytes).collect()
    }

    /// Takes a network of so many inputs from the front of `bytes`.
    pub fn take_from(bytes: &mut &[u8], inputs: usize) -> Option<Network> {
        let row = |&[a, b, c, d, ref values @ ..]: &[u8; ROW_BYTES]| {
            values.map(|value| f32::from(value.cast_signed()) * f32::from_le_bytes([a, b, c, d]))
        };
        let rows = bytes.split_off(..(inputs + INNER_ROWS) * ROW_BYTES)?.as_chunks().0;
        Some(Network { rows: rows.iter().map(row).collect() })
    }
}

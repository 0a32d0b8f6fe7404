//! Operations on bit sets that are stored as slices of `u64`.

/// Returns the indices of the set bits, in rising order.
pub(super) fn ones(words: impl IntoIterator<Item = u64>) -> impl Iterator<Item = usize> {
    words.into_iter().enumerate().flat_map(|(index, mut word)| {
        std::iter::from_fn(move || {
            let bit = (word != 0).then(|| word.trailing_zeros() as usize)?;
            word &= word - 1;
            Some(index * 64 + bit)
        })
    })
}

#[inline(always)]
pub(super) fn contains(words: &[u64], index: usize) -> bool {
    words[index / 64] >> (index % 64) & 1 != 0
}

/// Sets the bit at `index`, and returns whether it was clear before.
#[inline(always)]
pub(super) fn insert(words: &mut [u64], index: usize) -> bool {
    let (word, bit) = (&mut words[index / 64], 1 << (index % 64));
    let new = *word & bit == 0;
    *word |= bit;
    new
}

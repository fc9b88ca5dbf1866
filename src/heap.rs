//! A binary heap in the caller's memory, with the least entry on top. Its user keeps the `length`.

#![forbid(unsafe_code)]

/// There must be room for the `entry`.
pub(crate) fn push(heap: &mut [u64], length: &mut u32, entry: u64) {
    let mut index = *length as usize;
    *length += 1;
    while index > 0 && entry < heap[(index - 1) / 2] {
        heap[index] = heap[(index - 1) / 2];
        index = (index - 1) / 2;
    }
    heap[index] = entry;
}

pub(crate) fn pop(heap: &mut [u64], length: &mut u32) -> Option<u64> {
    *length = length.checked_sub(1)?;
    let (least, last, mut index) = (heap[0], heap[*length as usize], 0);
    loop {
        let children = 2 * index + 1..(2 * index + 3).min(*length as usize);
        let Some(child) = children
            .min_by_key(|&child| heap[child])
            .filter(|&child| heap[child] < last)
        else {
            heap[index] = last;
            return Some(least);
        };
        heap[index] = heap[child];
        index = child;
    }
}

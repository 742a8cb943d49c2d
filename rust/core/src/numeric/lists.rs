//! Lists of integers stored end to end.

/// Many short lists in two flat arrays.
#[derive(Clone, Debug)]
pub struct Lists<T> {
    /// Where each list starts in `items`, then where the last one ends.
    pub offsets: Vec<u32>,
    pub items: Vec<T>,
}

impl<T> Default for Lists<T> {
    fn default() -> Self {
        Self { offsets: vec![0], items: Vec::new() }
    }
}

impl<T: Copy + Default> Lists<T> {
    /// Sorts `(list, item)` pairs into `lists` lists, each in the order given.
    pub fn group(lists: usize, pairs: impl Iterator<Item = (u32, T)> + Clone) -> Self {
        let mut offsets = vec![0; lists + 2];
        pairs.clone().for_each(|(list, _)| offsets[list as usize + 2] += 1);
        let mut total = 0;
        for offset in &mut offsets {
            total += *offset;
            *offset = total;
        }
        let mut items = vec![T::default(); total as usize];
        pairs.for_each(|(list, item)| {
            let next = &mut offsets[list as usize + 1];
            items[*next as usize] = item;
            *next += 1;
        });
        offsets.pop();
        Self { offsets, items }
    }
}

impl<T> Lists<T> {
    pub fn len(&self) -> usize {
        self.offsets.len() - 1
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn range(&self, list: usize) -> std::ops::Range<usize> {
        self.offsets[list] as usize..self.offsets[list + 1] as usize
    }

    pub fn get(&self, list: usize) -> &[T] {
        &self.items[self.range(list)]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[T]> + DoubleEndedIterator + Clone {
        self.offsets.windows(2).map(|ends| &self.items[ends[0] as usize..ends[1] as usize])
    }

    /// Ends the list made of the items pushed since the last call.
    pub fn close_list(&mut self) {
        self.offsets.push(self.items.len() as u32);
    }

    pub fn clear(&mut self) {
        self.offsets.truncate(1);
        self.items.clear();
    }
}

//! `collect`, `extend` and `retain`, for code that the drop-in loads.
//!
//! The standard ones are compiled anew at each use, with fast paths that come to a twentieth of the drop-in's
//! wasm. It gets plain loops, since its lists are short. Every other build gets the standard ones.

const IS_LEAN: bool = cfg!(not(feature = "advice"));

pub trait Gather: Iterator + Sized {
    /// As `collect`.
    fn gather(self) -> Vec<Self::Item> {
        if !IS_LEAN {
            return self.collect();
        }
        let mut list = Vec::new();
        list.push_all(self);
        list
    }
}

impl<I: Iterator> Gather for I {}

pub trait List<T> {
    /// As `extend`.
    fn push_all(&mut self, items: impl IntoIterator<Item = T>);
    /// As `retain`, but in no set order of asking.
    fn keep(&mut self, is_wanted: impl Fn(&T) -> bool);
}

impl<T> List<T> for Vec<T> {
    fn push_all(&mut self, items: impl IntoIterator<Item = T>) {
        if !IS_LEAN {
            return self.extend(items);
        }
        for item in items {
            self.push(item);
        }
    }

    fn keep(&mut self, is_wanted: impl Fn(&T) -> bool) {
        if IS_LEAN { remove_unwanted(self, &is_wanted) } else { self.retain(is_wanted) }
    }
}

fn remove_unwanted<T>(list: &mut Vec<T>, is_wanted: &dyn Fn(&T) -> bool) {
    for index in (0..list.len()).rev() {
        if !is_wanted(&list[index]) {
            list.remove(index);
        }
    }
}

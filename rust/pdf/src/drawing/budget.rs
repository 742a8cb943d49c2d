//! Bounds the work on a file by its size. Compression and reuse let a small file ask for any amount.

use std::borrow::Cow;

use hayro_syntax::Filter;
use hayro_syntax::object::{Dict, FromBytes, Name, Object, Stream};
use memchr::memmem;
use zlib_rs::{Inflate, InflateFlush, Status};

use crate::Error;

const UNPACKED: Error = Error::TooMuch("unpacked content");
/// What any file may use, and what each of its bytes adds.
const BYTES: (usize, usize) = (64_000_000, 40);
const LETTERS: (usize, usize) = (4_000_000, 4);
/// Pieces of text that stand apart each cost as much as dozens of letters.
const LEAST_PIECES: usize = 200_000;
const BYTES_A_PIECE: usize = 6;
const MOST_LETTERS: usize = 50_000_000;
/// For a stream whose size cannot be measured before it is unpacked.
const MOST_UNMEASURED: usize = 512_000_000;

pub struct Budget {
    bytes: usize,
    letters: usize,
    pieces: usize,
}

impl Budget {
    /// Also charges for the streams that hold the file's own objects, which hayro unpacks as it opens the file.
    pub fn for_file(file: &[u8]) -> Result<Self, Error> {
        let allowance = |(least, each): (usize, usize)| file.len().saturating_mul(each).saturating_add(least);
        let mut budget = Self {
            bytes: allowance(BYTES),
            letters: allowance(LETTERS).min(MOST_LETTERS),
            pieces: LEAST_PIECES + file.len() / BYTES_A_PIECE,
        };
        let mut searched = 0;
        for keyword in memmem::find_iter(file, "stream") {
            let before = &file[std::mem::replace(&mut searched, keyword)..keyword];
            let header = memmem::rfind(before, b"obj").filter(|_| !before.ends_with(b"end"));
            let dict = header.and_then(|at| Dict::from_bytes(before[at + "obj".len()..].trim_ascii_start()));
            if let Some(dict) = dict.filter(|dict| dict.contains_key("First") || dict.contains_key("W")) {
                let is_packed_twice = matches!(dict.get("Filter"), Some(Object::Array(filters))
                    if filters.iter::<Name<'_>>().filter(|name| !name.starts_with(b"A")).count() > 1);
                if is_packed_twice {
                    return Err(UNPACKED);
                }
                budget.measure(file[keyword + "stream".len()..].trim_ascii_start())?;
            }
        }
        Ok(budget)
    }

    pub fn spend_bytes(&mut self, bytes: usize) -> Result<(), Error> {
        self.bytes = self.bytes.checked_sub(bytes).ok_or(UNPACKED)?;
        Ok(())
    }

    pub fn spend_letters(&mut self, letters: usize) -> Result<(), Error> {
        self.letters = self.letters.checked_sub(letters).ok_or(Error::TooMuch("text"))?;
        Ok(())
    }

    pub fn spend_piece(&mut self) -> Result<(), Error> {
        self.pieces = self.pieces.checked_sub(1).ok_or(Error::TooMuch("separate pieces of text"))?;
        Ok(())
    }

    /// The content of `stream`, which is empty if it is damaged.
    pub fn unpack<'a>(&mut self, stream: &Stream<'a>) -> Result<Cow<'a, [u8]>, Error> {
        let (packed, filters) = (stream.raw_data(), stream.filters());
        let most = filters.iter().fold(packed.len(), |size, &filter| size.saturating_mul(largest_ratio(filter)));
        if most > self.bytes && filters[..] == [Filter::FlateDecode] {
            Self { ..*self }.measure(&packed)?;
        } else if most > MOST_UNMEASURED.max(self.bytes) {
            return Err(UNPACKED);
        }
        let content = stream.decoded_data().unwrap_or_default();
        self.spend_bytes(content.len().max(packed.len()))?;
        Ok(content)
    }

    /// Charges for what `packed` inflates to, without keeping it. As in hayro, the zlib header may be missing.
    fn measure(&mut self, packed: &[u8]) -> Result<(), Error> {
        let body = match *packed {
            [method, flags, ref body @ ..] if method & 15 == 8 && u16::from_be_bytes([method, flags]) % 31 == 0 => body,
            _ => packed,
        };
        let (mut inflate, mut window) = (Inflate::new(false, 15), [0; 1 << 15]);
        // Broken writers refer to bytes before the start, and hayro reads those as zeros.
        inflate.set_dictionary(&window).ok();
        loop {
            let (read, written) = (inflate.total_in(), inflate.total_out());
            let status = inflate.decompress(&body[read as usize..], &mut window, InflateFlush::NoFlush);
            let progress = (inflate.total_out() - written).max(inflate.total_in() - read);
            self.spend_bytes(progress as usize)?;
            if status != Ok(Status::Ok) || progress == 0 {
                return Ok(());
            }
        }
    }
}

fn largest_ratio(filter: Filter) -> usize {
    match filter {
        Filter::FlateDecode => 1032,
        Filter::LzwDecode => 1365,
        Filter::RunLengthDecode => 64,
        _ => 1,
    }
}

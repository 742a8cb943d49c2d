//! The frame of a saved file: its magic bytes, a 16-bit version, its content in postcard, and a checksum of all those.

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64;

pub enum BrokenSeal {
    /// It has other magic bytes.
    Foreign,
    Newer(u16),
    Damaged,
}

pub fn seal(magic: &[u8], version: u16, content: &impl Serialize) -> Vec<u8> {
    let mut bytes =
        postcard::to_extend(content, [magic, &version.to_le_bytes()].concat()).expect("a Vec takes any value");
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

/// The version, which is at most `newest`, and the content.
pub fn unseal<'a>(magic: &[u8], newest: u16, bytes: &'a [u8]) -> Result<(u16, &'a [u8]), BrokenSeal> {
    let rest = bytes.strip_prefix(magic).ok_or(BrokenSeal::Foreign)?;
    let (version, rest) = rest.split_first_chunk().ok_or(BrokenSeal::Damaged)?;
    let version = u16::from_le_bytes(*version);
    if version > newest {
        return Err(BrokenSeal::Newer(version));
    }
    let (content, checksum) = rest.split_last_chunk::<8>().ok_or(BrokenSeal::Damaged)?;
    let is_whole = xxh3_64(&bytes[..bytes.len() - checksum.len()]) == u64::from_le_bytes(*checksum);
    is_whole.then_some((version, content)).ok_or(BrokenSeal::Damaged)
}

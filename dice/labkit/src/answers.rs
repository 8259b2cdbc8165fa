//! Splits input into lines of words, whichever way the text was saved.

use std::io::{self, BufRead, Bytes};

/// Answers are short, so input longer than this is the wrong file or is endless.
const MOST_BYTES: usize = 64 * 1024;

#[derive(Clone, Copy, Debug)]
enum Encoding {
    Utf8,
    Utf16(fn([u8; 2]) -> u16),
}

/// Reads no further than the end of a line, so it never waits for more than
/// one answer.
#[derive(Debug)]
pub struct Answers<R> {
    bytes: Bytes<R>,
    bytes_read: usize,
    encoding: Encoding,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: input.bytes(),
            bytes_read: 0,
            encoding: Encoding::Utf8,
        }
    }

    /// The words of the next line that has any. The error is the cause of
    /// there being none.
    pub fn next_words(&mut self) -> io::Result<Vec<String>> {
        while let Some(line) = self.next_line()? {
            // As in Java, a no-break space does not split: it groups thousands.
            let line = line.trim_start_matches('\u{feff}').trim();
            if !line.is_empty() {
                return Ok(line.split_ascii_whitespace().map(String::from).collect());
            }
        }
        Err(io::Error::other("the input ended"))
    }

    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        while let Some(unit) = self.next_unit()? {
            if matches!(u8::try_from(unit), Ok(b'\n' | b'\r')) {
                return Ok(Some(self.decode(&line)));
            }
            line.push(unit);
            if self.bytes_read == 2 && self.take_utf16_mark(&line) {
                line.clear();
            }
        }
        Ok((!line.is_empty()).then(|| self.decode(&line)))
    }

    fn take_utf16_mark(&mut self, start: &[u16]) -> bool {
        self.encoding = match start {
            [0xff, 0xfe] => Encoding::Utf16(u16::from_le_bytes),
            [0xfe, 0xff] => Encoding::Utf16(u16::from_be_bytes),
            _ => return false,
        };
        true
    }

    fn decode(&self, units: &[u16]) -> String {
        match self.encoding {
            Encoding::Utf16(_) => String::from_utf16_lossy(units),
            Encoding::Utf8 => {
                let bytes: Vec<u8> = units.iter().map(|&unit| unit as u8).collect();
                String::from_utf8_lossy(&bytes).into_owned()
            }
        }
    }

    fn next_unit(&mut self) -> io::Result<Option<u16>> {
        let Some(first) = self.next_byte()? else {
            return Ok(None);
        };
        Ok(Some(match self.encoding {
            Encoding::Utf8 => first.into(),
            // Half a character becomes U+FFFD, so a cut-off number is refused.
            Encoding::Utf16(join) => self.next_byte()?.map_or(0xfffd, |byte| join([first, byte])),
        }))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        let unreadable = |error| io::Error::other(format!("cannot read the input: {error}"));
        let byte = self.bytes.next().transpose().map_err(unreadable)?;
        self.bytes_read += usize::from(byte.is_some());
        if self.bytes_read > MOST_BYTES {
            return Err(io::Error::other("the input is longer than 64 KiB"));
        }
        Ok(byte)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_cases;
    use proptest::{collection::vec, prelude::*, sample::select};

    fn lines(input: &[u8]) -> Vec<Vec<String>> {
        let mut answers = Answers::new(input);
        std::iter::from_fn(|| answers.next_words().ok()).collect()
    }

    #[test]
    fn endless_input_is_given_up() {
        for byte in [b'\n', b' ', b'7', 0] {
            let error = Answers::new(io::BufReader::new(io::repeat(byte))).next_words();
            assert!(error.unwrap_err().to_string().contains("64 KiB"));
        }
    }

    #[test]
    fn a_no_break_space_does_not_split_a_number() {
        assert_eq!(lines("1\u{a0}000\u{a0}".as_bytes()), [["1\u{a0}000"]]);
    }

    #[test]
    fn utf16_cut_in_half_is_not_a_shorter_number() {
        assert_eq!(lines(b"\xff\xfe1\x008"), [["1\u{fffd}"]]);
    }

    proptest! {
        #![proptest_config(seeded_cases!(200))]

        #[test]
        fn the_words_survive_any_spacing_and_encoding(
            words in vec(vec("[-0-9a-zé]{1,5}", 1..4), 0..4),
            space in "[ \t]{1,3}",
            newline in select(vec!["\n", "\r\n", "\r", " \n\n"]),
            last_newline: bool,
        ) {
            let rows: Vec<_> = words.iter().map(|line| line.join(&space)).collect();
            let text = rows.join(newline) + if last_newline { newline } else { "" };
            let marked = format!("\u{feff}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), marked.into_bytes(), little, big] {
                prop_assert_eq!(&lines(&bytes), &words);
            }
        }

        #[test]
        fn any_bytes_give_words_without_spaces(bytes: Vec<u8>) {
            for word in lines(&bytes).concat() {
                prop_assert!(!word.is_empty() && !word.contains([' ', '\r', '\n']));
            }
        }
    }
}

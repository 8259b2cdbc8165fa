//! Reads answers a line at a time, whichever way the text was saved.

use std::io::{self, BufRead, Take};

use encoding_rs::{Decoder, UTF_8};

/// Answers are short, so input longer than this is the wrong file or is endless.
const MOST_BYTES: u64 = 64 * 1024;

/// Never waits for more input than the line that it was asked for.
pub struct Answers<R> {
    input: Take<R>,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    /// What has been decoded, and not yet handed out.
    text: String,
    after_carriage_return: bool,
}

impl<R: BufRead> Answers<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: input.take(MOST_BYTES + 1),
            decoder: Some(UTF_8.new_decoder()),
            text: String::new(),
            after_carriage_return: false,
        }
    }

    /// The next line, trimmed. The error is the cause of there being none.
    pub fn next_line(&mut self) -> io::Result<String> {
        loop {
            let Some(end) = self.text.find(['\n', '\r']) else {
                self.read_more()?;
                continue;
            };
            let line: String = self.text.drain(..=end).collect();
            let is_rest_of_crlf = self.after_carriage_return && line == "\n";
            self.after_carriage_return = line.ends_with('\r');
            if !is_rest_of_crlf {
                return Ok(line.trim_start_matches('\u{feff}').trim().to_owned());
            }
        }
    }

    fn read_more(&mut self) -> io::Result<()> {
        if self.input.limit() == 0 {
            return Err(io::Error::other("the input is longer than 64 KiB"));
        }
        let Some(decoder) = &mut self.decoder else {
            return Err(io::Error::other("the input ended"));
        };
        let unreadable = |error| io::Error::other(format!("cannot read the input: {error}"));
        let bytes = self.input.fill_buf().map_err(unreadable)?;
        let ended = bytes.is_empty();
        self.text
            .reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        let (_, used, _) = decoder.decode_to_string(bytes, &mut self.text, ended);
        self.input.consume(used);
        if ended {
            self.decoder = None;
            if !self.text.is_empty() {
                self.text.push('\n');
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded_cases;
    use proptest::{collection::vec, prelude::*, sample::select};

    /// Read a byte at a time, so that characters and line ends are cut in half.
    fn lines(input: &[u8]) -> Vec<String> {
        let mut answers = Answers::new(io::BufReader::with_capacity(1, input));
        std::iter::from_fn(|| answers.next_line().ok()).collect()
    }

    #[test]
    fn endless_input_is_given_up() {
        for byte in [b'\n', b' ', b'7', 0] {
            let mut answers = Answers::new(io::BufReader::new(io::repeat(byte)));
            let error = (0..70_000).find_map(|_| answers.next_line().err());
            assert!(error.unwrap().to_string().contains("64 KiB"));
        }
    }

    #[test]
    fn utf16_cut_in_half_is_not_a_shorter_number() {
        assert_eq!(lines(b"\xff\xfe1\x008"), ["1\u{fffd}"]);
    }

    proptest! {
        #![proptest_config(seeded_cases(200))]

        #[test]
        fn the_lines_survive_any_ending_and_encoding(
            written in vec("[-0-9a-zé]{1,5}", 1..4),
            newline in select(vec!["\n", "\r\n", "\r", " \t\n"]),
            last_newline: bool,
        ) {
            let text = written.join(newline) + if last_newline { newline } else { "" };
            let marked = format!("\u{feff}{text}");
            let little = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.into_bytes(), marked.into_bytes(), little, big] {
                prop_assert_eq!(&lines(&bytes), &written);
            }
        }

        #[test]
        fn any_bytes_give_single_lines(bytes: Vec<u8>) {
            prop_assert!(!lines(&bytes).concat().contains(['\r', '\n']));
        }
    }
}

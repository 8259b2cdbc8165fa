//! Compares a line with one of the README's, whatever its numbers, capitals and spaces.

/// A piece of a line.
#[derive(Clone, Copy)]
pub enum Mark {
    Letter(char),
    Number(i64),
    /// A `:` or a `=`.
    Colon,
    /// Other punctuation, which only parts a prompt from what follows it.
    Other,
    /// It only ends a word, and is not kept.
    Space,
}

/// One line, ready to be compared. A number counts as a word.
pub struct Words {
    marks: Vec<Mark>,
    /// How many words have begun before each mark, and then in the whole line.
    begun: Vec<usize>,
}

/// The words that a line has around the README's.
#[derive(Clone, Copy, PartialEq)]
pub struct Further {
    pub before: usize,
    pub after: usize,
    /// Whether a word comes before the README's, with no number or punctuation between them.
    pub is_just_before: bool,
}

/// A place where a line has the README's words.
pub struct Found {
    pub start: usize,
    end: usize,
    /// The line's own numbers among those words.
    pub numbers: Vec<i64>,
    pub further: Further,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut marks = Vec::new();
        let mut begun = vec![0];
        let mut words = 0;
        let mut is_in_a_word = false;
        let mut rest = text;
        while let Some((mark, after)) = first_mark(rest) {
            let is_a_letter = matches!(mark, Mark::Letter(_));
            let is_a_number = matches!(mark, Mark::Number(_));
            if is_a_number || (is_a_letter && !is_in_a_word) {
                words += 1;
            }
            if !matches!(mark, Mark::Space) {
                marks.push(mark);
                begun.push(words);
            }
            is_in_a_word = is_a_letter;
            rest = after;
        }
        Self { marks, begun }
    }

    /// The marks that a line must have to be like this `sample` from the README.
    pub fn to_look_for(sample: &str) -> Vec<Mark> {
        let mut marks = Self::of(sample).marks;
        marks.retain(|mark| !matches!(mark, Mark::Other));
        marks
    }

    /// Each place where this line has the words of one of the `samples`.
    pub fn find(&self, samples: &[Vec<Mark>]) -> Vec<Found> {
        let mut found = Vec::new();
        for (start, &mark) in self.marks.iter().enumerate() {
            for sample in samples {
                // Most places are ruled out by their first mark, which keeps long runs quick.
                if mark.fits(sample[0])
                    && let Some(place) = self.fit(sample, start)
                {
                    found.push(place);
                    break;
                }
            }
        }
        found
    }

    /// The words of this line, without those that are read as one of the `samples`. Each number
    /// is `#`, read or not, since `Farthest right position: 3` needs its 3 to be near ours.
    pub fn unread(&self, samples: &[Vec<Mark>]) -> Vec<String> {
        let mut is_read = vec![false; self.marks.len()];
        for found in self.find(samples) {
            is_read[found.start..found.end].fill(true);
        }
        let mut words = vec![String::new(); self.begun[self.marks.len()]];
        for (index, &mark) in self.marks.iter().enumerate() {
            let character = match mark {
                Mark::Letter(letter) if !is_read[index] => letter,
                Mark::Number(_) => '#',
                _ => continue,
            };
            words[self.begun[index + 1] - 1].push(character);
        }
        words
    }

    /// The line may have more punctuation than the `sample`, but must have the sample's colons.
    fn fit(&self, sample: &[Mark], start: usize) -> Option<Found> {
        let mut numbers = Vec::new();
        let mut end = start;
        for &wanted in sample {
            while !self.marks.get(end)?.fits(wanted) {
                if !matches!(self.marks[end], Mark::Colon | Mark::Other) {
                    return None;
                }
                end += 1;
            }
            if let Mark::Number(number) = self.marks[end] {
                numbers.push(number);
            }
            end += 1;
        }
        let further = Further {
            before: self.begun[start],
            after: self.begun[self.marks.len()] - self.begun[end],
            is_just_before: matches!(self.marks[..start], [.., Mark::Letter(_)]),
        };
        Some(Found {
            start,
            end,
            numbers,
            further,
        })
    }
}

impl Mark {
    /// Any number fits any other.
    fn fits(self, wanted: Self) -> bool {
        match (self, wanted) {
            (Self::Letter(letter), Self::Letter(wanted)) => letter == wanted,
            (Self::Number(_), Self::Number(_)) | (Self::Colon, Self::Colon) => true,
            _ => false,
        }
    }
}

/// The mark that a `text` starts with, and the rest of the text.
fn first_mark(text: &str) -> Option<(Mark, &str)> {
    let mut rest = text.chars();
    let mark = match rest.next()? {
        letter if letter.is_alphabetic() => Mark::Letter(letter.to_ascii_lowercase()),
        space if space.is_whitespace() => Mark::Space,
        ':' | '=' => Mark::Colon,
        other => {
            let sign = usize::from(other == '-');
            let digits = text[sign..].bytes().take_while(u8::is_ascii_digit).count();
            if digits > 0 {
                let (number, after) = text.split_at(sign + digits);
                let number = number.parse().unwrap_or(i64::MAX);
                return Some((Mark::Number(number), after));
            }
            Mark::Other
        }
    };
    Some((mark, rest.as_str()))
}

/// Leaves out the codes that make a terminal show colours.
pub fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((_code, rest)) = piece.split_once(|end: char| end.is_ascii_alphabetic()) {
            plain += rest;
        }
    }
    plain
}

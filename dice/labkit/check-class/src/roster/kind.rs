//! What a file's name says of its contents.

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Rust,
    /// Source code in any other language.
    Source,
    /// A program that is not plain text: a compiled one, or a notebook.
    Built,
    /// Plain text, as a program's output is.
    Text,
    /// Text in some format, such as Markdown.
    Formatted,
    Zip,
    /// Any other archive. None is unpacked.
    Archive,
    /// Such as a PDF or a picture.
    Other,
}

impl Kind {
    /// Goes by the extension of a `path`, in any letter case.
    pub fn of(path: &str) -> Self {
        let name = path.rsplit('/').next().unwrap_or_default();
        if name == "a.out" {
            return Self::Built;
        }
        let (_, extension) = name.rsplit_once('.').unwrap_or_default();
        match extension.to_lowercase().as_str() {
            "rs" => Self::Rust,
            "c" | "cc" | "cpp" | "cs" | "go" | "h" | "hpp" | "java" | "js" | "kt" | "py" | "rb"
            | "swift" | "ts" => Self::Source,
            "class" | "dll" | "exe" | "ipynb" | "jar" | "o" | "obj" | "pdb" | "pyc" => Self::Built,
            "log" | "out" | "txt" => Self::Text,
            "csv" | "md" | "toml" | "tsv" => Self::Formatted,
            "zip" => Self::Zip,
            "7z" | "bz2" | "gz" | "rar" | "tar" | "tgz" | "xz" | "zst" => Self::Archive,
            _ => Self::Other,
        }
    }
}

/// The letters of a `name`, in lower case. Those of `Read Me.txt` are `readmetxt`.
pub fn letters(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| !c.is_alphabetic(), "")
}

/// Whether a file or folder of this `name` was added by macOS, Windows, git or Python, and
/// holds nobody's work.
pub fn is_litter(name: &str) -> bool {
    const LITTER: [&str; 6] = [
        ".DS_Store",
        ".gitkeep",
        "Thumbs.db",
        "__MACOSX",
        "__pycache__",
        "desktop.ini",
    ];
    LITTER.contains(&name) || name.starts_with("._") || name.ends_with("Zone.Identifier")
}

/// `.git` is hidden. `. Singh` is how a student with one name may be listed.
pub fn is_hidden(name: &str) -> bool {
    let after_the_dot = name.strip_prefix('.');
    after_the_dot.is_some_and(|rest| rest.starts_with(char::is_alphanumeric))
}

//! Summaries for other programs to read: JSON, and CSV with the same names.

use std::io::{self, Write};

use serde_json::Value;

use super::Format;

/// Prints flat JSON objects that have the same keys, one to a line: as they
/// are, or as the rows of a CSV table.
pub fn write_records(out: &mut dyn Write, format: Format, records: &[Value]) -> io::Result<()> {
    if format != Format::Csv {
        return records
            .iter()
            .try_for_each(|record| writeln!(out, "{record}"));
    }
    for (index, record) in records.iter().filter_map(Value::as_object).enumerate() {
        if index == 0 {
            let names: Vec<&str> = record.keys().map(String::as_str).collect();
            writeln!(out, "{}", names.join(","))?;
        }
        let cells: Vec<String> = record.values().map(cell).collect();
        writeln!(out, "{}", cells.join(","))?;
    }
    Ok(())
}

/// The only strings are our own names, so nothing needs quoting.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(name) => name.clone(),
        number => number.to_string(),
    }
}

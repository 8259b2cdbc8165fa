//! Summaries for other programs to read: JSON, and CSV with the same names.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::flags::Format;
use crate::statistics::Statistic;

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

/// Prints experiments, each a JSON object of settings with its statistics: as
/// a line of JSON for each experiment, or a row of CSV for each statistic.
pub fn write_experiments(
    out: &mut dyn Write,
    format: Format,
    experiments: &[(Value, &[Statistic])],
) -> io::Result<()> {
    let mut records = Vec::new();
    for (settings, statistics) in experiments {
        if format == Format::Csv {
            for statistic in *statistics {
                let mut record = settings.clone();
                record["statistic"] = statistic.theory.name.into();
                records.push(with_figures(record, statistic));
            }
        } else {
            let mut record = settings.clone();
            for statistic in *statistics {
                record["statistics"][statistic.theory.name] = with_figures(json!({}), statistic);
            }
            records.push(record);
        }
    }
    write_records(out, format, &records)
}

fn with_figures(mut record: Value, statistic: &Statistic) -> Value {
    record["mean"] = statistic.mean.into();
    record["standard_error"] = statistic.standard_error.into();
    record["exact"] = statistic.theory.exact.into();
    record
}

/// The only strings are our own names, so nothing needs quoting.
fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(name) => name.clone(),
        number => number.to_string(),
    }
}

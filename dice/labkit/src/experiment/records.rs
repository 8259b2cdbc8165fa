//! Experiments as CSV or JSON.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::statistics::Statistic;
use crate::output::Format;
use crate::output::records::write_records;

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

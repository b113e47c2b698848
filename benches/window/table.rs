//! The results as a Markdown table.

pub struct Figure {
    label: String,
    value: f64,
}

impl Figure {
    pub fn new(label: impl Into<String>, value: f64) -> Figure {
        Figure { label: label.into(), value }
    }
}

/// One program's figures.
pub struct Column {
    pub name: &'static str,
    pub figures: Vec<Figure>,
}

impl Column {
    fn value(&self, label: &str) -> Option<f64> {
        self.figures.iter().find(|figure| figure.label == label).map(|figure| figure.value)
    }
}

/// Prints a column for each program, and then the first one's ratio to each of the others.
pub fn print(columns: &[Column]) {
    let Some((first, others)) = columns.split_first() else { return };
    let names = columns.iter().map(|column| column.name.to_owned());
    let headings: Vec<_> = names.chain(others.iter().map(|other| format!("÷ {}", other.name))).collect();
    print_row("", headings.iter().cloned());
    print_row("---", headings.iter().map(|_| "---:".into()));

    let mut labels = Vec::new();
    for Figure { label, .. } in columns.iter().flat_map(|column| &column.figures) {
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    for label in labels {
        let values = columns.iter().map(|column| column.value(label).map(|value| format!("{value:.1}")));
        let ratio = |other: &Column| Some(first.value(label)? / other.value(label)?).filter(|ratio| ratio.is_finite());
        let ratios = others.iter().map(|other| ratio(other).map(|ratio| format!("{ratio:.2}")));
        print_row(label, values.chain(ratios).map(Option::unwrap_or_default));
    }
}

fn print_row(label: &str, cells: impl Iterator<Item = String>) {
    let cells: String = cells.map(|cell| format!(" {cell:>14} |")).collect();
    println!("| {label:<46} |{cells}");
}

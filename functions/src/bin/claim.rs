use parlour_functions::{claim, lambda};

fn main() -> Result<(), lambda::Error> {
    lambda::run(&[claim::ENDPOINT])
}

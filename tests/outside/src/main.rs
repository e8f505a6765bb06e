//! Plays the game natively.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    print!("{}", game::play()?);
    Ok(())
}

// Kept apart from the code that uses them, so that `--help` can list the names without loading the generator.

export type Style = "scatter" | "labyrinth";
export const STYLES: readonly Style[] = ["scatter", "labyrinth"];

export type Difficulty = "easy" | "medium" | "hard" | "expert";
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** For a request that could not be met. */
export const MISS_HINT = "Try another size, other densities or a wider range of moves.";

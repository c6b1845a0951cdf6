"""A few puzzles in lichess's columns."""
ALONE = ("--variant", "chess960")  # it has no bundled puzzles beside these
HEADER = ["PuzzleId", "FEN", "Moves", "Rating", "RatingDeviation", "Popularity", "NbPlays", "Themes",
          "GameUrl", "OpeningTags"]
ROWS = [[name, fen, moves, rating, "80", "90", "100", themes, "", ""] for name, fen, moves, rating, themes in [
    ("00008", "3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1", "d8c8 e2e8 c8e8 e1e8", "900", "mateIn2 short"),
    ("mates", "7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1", "h8g8 a1a8", "600", "mateIn1"),
    ("12e34", "k7/8/1K6/8/8/8/8/7R b - - 0 1", "a8b8 h1h8", "2900", "mateIn1"),
    ("fork1", "r3k3/6pp/8/3N4/8/8/5PPP/6K1 b - - 0 1", "h7h6 d5c7 e8d7 c7a8", "1200", "fork"),
]]
PUZZLES = "".join(",".join(row) + "\n" for row in [HEADER, *ROWS])

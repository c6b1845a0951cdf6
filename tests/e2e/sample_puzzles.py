"""A few puzzles in lichess's columns."""
ALONE = ("--variant", "chess960")  # it has no bundled puzzles beside these
PUZZLES = """\
PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags
00008,3r2k1/5ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1,d8c8 e2e8 c8e8 e1e8,900,80,9,10,mateIn2 short,,
mates,7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1,h8g8 a1a8,600,80,9,10,mateIn1,,
12e34,k7/8/1K6/8/8/8/8/7R b - - 0 1,a8b8 h1h8,2900,80,9,10,mateIn1,,
fork1,r3k3/6pp/8/3N4/8/8/5PPP/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1200,80,9,10,fork,,
"""
HEADER, *ROWS = (line.split(",") for line in PUZZLES.splitlines())

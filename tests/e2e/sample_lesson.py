"""A lesson with one step of each kind that a terminal shows in its own way."""
LONG_TEXT = " ".join(f"Sentence number {n} of many." for n in range(1, 41))

SAMPLE = f"""title: Sample
title.ko: 맛보기
chapter: Trials

[step]
fen: 8/8/8/8/3R4/8/8/8 w - - 0 1
text: {LONG_TEXT}
text.ko: 룩을 보세요.
mark: b2
arrows: d4d7

[step]
text: Point at e4.
point: e4

[step]
fen: 8/8/8/8/3R4/8/8/8 w - - 0 1
text: Take the stars.
reach: d8 h8

[step]
text: Which is it?
ask:
wrong: A bishop
reply: Look again.
right: A rook
reply: So it is.

[step]
fen: r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1
text: Give mate.
win: 1
try: Ra2
reply: One square short.
done: That is mate.
"""
SAMPLE_PATH = ".config/rookery/lessons/sample.lesson"

# White's g4 allows mate.
BEFORE_A_BLUNDER = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
MATE_IN_ONE = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"

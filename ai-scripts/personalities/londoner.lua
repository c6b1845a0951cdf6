-- A repertoire: the London System with White, and the Caro-Kann and the Slav with Black. Moves are
-- found by position, so the same moves in another order stay in the book. Then the level plays.

---@type Personality
return {
  name = "Londoner",
  description = "Knows its openings: the London System, the Caro-Kann and the Slav.",
  variants = { "chess" },

  book = {
    white = {
      "d4 d5 Bf4 Nf6 e3 e6 Nf3 c5 (Bd6 Bg3 O-O Bd3) (Be7 Bd3 O-O Nbd2) c3 Nc6 Nbd2 Bd6 Bg3 O-O Bd3",
      "d4 d5 Bf4 Nf6 e3 c5 (Bf5 c4 e6 Nc3) (g6 Nf3 Bg7 Be2) c3 Nc6 Nd2 e6 (Bf5 Qb3) Ngf3",
      "d4 d5 Bf4 c5 (e6 e3) (Nc6 e3) (Bf5 e3) (c6 e3) e3 Nc6 (cxd4 exd4) c3",
      "d4 Nf6 Bf4 g6 (d5) (e6 e3) (c5 e3) (d6 Nf3) e3 Bg7 Nf3 O-O Be2 d6 h3",
      "d4 e6 (d6 Bf4) (g6 Bf4) (c6 Bf4) (f5 Bf4) (Nc6 Nf3) (c5 c3) Bf4",
    },
    black = {
      "e4 c6 d4 d5 Nc3 (Nd2 dxe4 Nxe4) dxe4 Nxe4 Bf5 Ng3 Bg6 h4 h6 Nf3 Nd7 h5 Bh7 Bd3 Bxd3 Qxd3 e6",
      { weight = 3, "e4 c6 d4 d5 e5 Bf5 Nf3 e6 Be2 c5" }, -- three times as often as the next
      "e4 c6 d4 d5 e5 c5 dxc5 e6",
      "e4 c6 d4 d5 exd5 cxd5 Bd3 (c4 Nf6 Nc3 e6) Nc6 c3 Nf6",
      "e4 c6 Nf3 (Nc3 d5 Nf3) (d3 d5) (c4 d5) (Bc4 d5) d5 Nc3 Bg4 h3 Bxf3 Qxf3 e6",
      "d4 d5 c4 c6 Nf3 (Nc3 Nf6) (cxd5 cxd5) Nf6 Nc3 (e3 Bf5) dxc4 a4 Bf5 e3 e6 Bxc4 Bb4",
      "d4 d5 Nf3 (Bf4 Nf6 e3 c5) (Nc3 Nf6) (e3 Nf6) Nf6 c4 c6",
      "c4 (Nf3 d5) (g3 d5) (Nc3 d5) (e3 d5) c6 Nf3 d5",
    },
  },
}

format: 1
id: brief-control-leaves-control-of-the-next-turn
title: When Word of Command's control ends, Mindslaver's control of the next turn is still to come
rules:
  2026-04: ["723.1", "723.2"]
players:
  - name: Alex
    hand: [Word of Command]
    battlefield: [Mindslaver, 6 Swamp]
  - name: Bianca
    hand: [Hill Giant]
steps:
  - {activate: Mindslaver, by: Alex, targets: [Bianca]}
  - resolve: all
  - {cast: Word of Command, by: Alex, targets: [Bianca]}
  - resolve: all
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      players: {Bianca: {decided_by: Alex}}

format: 1
id: starting-player-declares-first
title: Mulligans are declared in turn order from the starting player
rules:
  2010-07: ["103.4"]
  2026-04: ["103.5"]
notes: >-
  Serum Powder is used at the moment of declaring, which makes the order visible. Bianca starts, so
  her hand is already in exile when Alex is asked.
game: {step: pregame, shuffle: false, turn: Bianca}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [Serum Powder, 59 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, special: Serum Powder}
      - by: Alex
        mulligan: false
        expect:
          players:
            Bianca: {exile: 7}
  - expect:
      players:
        Bianca: {hand: 7, exile: 7}

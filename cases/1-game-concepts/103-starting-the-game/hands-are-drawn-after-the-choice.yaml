format: 1
id: hands-are-drawn-after-the-choice
title: Nobody has a hand yet when the starting player is chosen
rules:
  2010-07: ["103.3"]
  2026-04: ["103.5"]
game: {step: pregame, previous_game: {chooser: Bianca, loser: Alex}}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - by: Alex
        pick: [Bianca]
        expect:
          players:
            Alex: {hand: 0}
            Bianca: {hand: 0}
  - expect:
      game: {turn: Bianca}
      players:
        Alex: {hand: 7}
        Bianca: {hand: 7}

format: 1
id: mulligans-wait-for-every-declaration
title: A declared mulligan is not taken until every player has declared
rules:
  2010-07: ["103.4"]
  2026-04: ["103.5"]
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Alex, mulligan: true}
      - by: Bianca
        mulligan: true
        expect:
          players:
            Alex: {hand: 7, shuffled: false}
      - by: Alex
        mulligan: false
        expect:
          players:
            Bianca: {shuffled: true}
  - expect:
      players:
        Alex: {hand: 6}
        Bianca: {hand: 6}

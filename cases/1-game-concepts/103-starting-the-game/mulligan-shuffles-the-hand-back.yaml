format: 1
id: mulligan-shuffles-the-hand-back
title: A mulligan shuffles the old hand back into the library
rules:
  2010-07: ["103.4"]
  2026-04: ["103.5"]
notes: >-
  The game begins unshuffled, so any shuffle is the mulligan's.
game: {step: pregame, shuffle: false}
players:
  - name: Alex
    library: [60 Forest]
  - name: Bianca
    library: [60 Island]
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, mulligan: true}
  - expect:
      players:
        Bianca: {shuffled: true, hand: 6, library: 54}

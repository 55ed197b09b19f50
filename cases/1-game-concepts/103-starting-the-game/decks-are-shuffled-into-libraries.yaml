format: 1
id: decks-are-shuffled-into-libraries
title: Each deck is shuffled and becomes its player's library
rules:
  2010-07: ["103.1"]
  2026-04: ["103.3"]
game: {step: pregame}
players:
  - name: Alex
    library: [30 Forest, 30 Mountain]
  - name: Bianca
    library: [20 Island, 20 Swamp]
steps:
  - advance: upkeep
  - expect:
      game: {step: upkeep}
      players:
        Alex: {shuffled: true, library: 53}
        Bianca: {shuffled: true, library: 33}

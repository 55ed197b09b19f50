format: 1
id: shuffle-and-starting-player
title: The decks are shuffled after the starting player is chosen
rules:
  2026-04: ["103.1", "103.3"]
game: {step: pregame, previous_game: {chooser: Alex, loser: Bianca}}
players:
  - name: Alex
    library: [30 Forest, 30 Mountain]
  - name: Bianca
    library: [30 Island, 30 Swamp]
steps:
  - advance: upkeep
    choices:
      - by: Bianca
        pick: [Bianca]
        expect:
          players:
            Alex: {shuffled: false}
            Bianca: {shuffled: false}
    shows: ["103.3"]
  - expect:
      game: {turn: Bianca}
      players:
        Alex: {shuffled: true}
        Bianca: {shuffled: true}

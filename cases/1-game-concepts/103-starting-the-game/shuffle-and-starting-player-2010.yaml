format: 1
id: shuffle-and-starting-player-2010
title: The decks are shuffled before the starting player is chosen
rules:
  2010-07: ["103.1", "103.2"]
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
            Alex: {shuffled: true}
            Bianca: {shuffled: true}
  - expect:
      game: {turn: Bianca}

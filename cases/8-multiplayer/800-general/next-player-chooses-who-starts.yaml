format: 1
id: next-player-chooses-who-starts
title: When the player choosing who starts leaves, the next player makes that choice
rules:
  2026-04: ["800.4h"]
contested: >-
  The rule hands the choice to the next player in turn order, and there is no turn order until a starting
  player has been chosen. This case goes by the seats.
notes: >-
  Few choices that a rule asks for outlast a player's leaving, since most are about their own cards.
game:
  step: pregame
  previous_game: {chooser: Alex, loser: Bianca}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
  - name: Dana
steps:
  - advance: upkeep
    choices:
      - {by: Bianca, concede: Bianca}
      - {by: Carissa, pick: [Dana]}
  - expect:
      game: {turn: Dana, step: upkeep}

format: 1
id: chooser-is-found-from-the-casters-seat
title: The nearest opponent on the left is counted from the caster's seat
rules:
  2026-04: ["801.5c"]
notes: Both of Carissa's neighbours have left this turn, so no opponent is in her range. Elena is the first on her left.
game: {range: 1, turn: Carissa}
players:
  - name: Alex
  - name: Bianca
  - name: Carissa
    hand: [Fact or Fiction]
    battlefield: [4 Island]
    library: [Shock, Fog, Murder, Ponder, Serra Angel, Forest]
  - name: Donald
  - name: Elena
steps:
  - concede: Bianca
  - concede: Donald
  - {cast: Fact or Fiction, by: Carissa}
  - resolve: all
    choices:
      - {by: Elena, piles: [[Serra Angel], [Shock, Fog, Murder, Ponder]]}
      - {by: Carissa, pick: [Serra Angel]}
  - expect:
      players: {Carissa: {hand: [Serra Angel]}}

format: 1
id: attackers-token-can-not-enter-blocking
title: A token that enters under the attacking player's control is not blocking, whatever the effect says
rules:
  2026-04: ["509.4a"]
players:
  - name: Alex
    hand: [Gather Specimens]
    battlefield: [Grizzly Bears, 6 Island]
  - name: Bianca
    hand: [Flash Foliage]
    battlefield: [3 Forest]
steps:
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - advance: blockers
  - {cast: Flash Foliage, by: Bianca, targets: [Grizzly Bears]}
  - {cast: Gather Specimens, by: Alex}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 18}}
      count: [{token: Saproling, controller: Alex, is: 1}]

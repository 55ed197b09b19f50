format: 1
id: plane-is-not-shuffled-into-a-restarted-deck
title: A plane does not become part of its owner's library when the game is restarted
rules:
  2026-04: ["727.2"]
game: {variant: planechase}
players:
  - name: Alex
    battlefield: [{card: Karn Liberated, counters: {loyalty: 14}}]
    library: [10 Plains]
    command: [Krosa]
  - name: Bianca
steps:
  - {activate: Karn Liberated, by: Alex, ability: "-14"}
  - resolve: all
  - expect: {players: {Alex: {hand: 7, library: 4}}}

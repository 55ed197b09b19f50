format: 1
id: only-the-active-player-untaps
title: The active player's permanents untap, and the other player's stay tapped
rules:
  2026-04: ["502.3", "703.4c"]
game: {step: end}
players:
  - name: Alex
    battlefield: [{card: Hill Giant, tapped: true}, {card: Mountain, tapped: true}]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}, {card: Forest, tapped: true}]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {tapped: false}, Forest: {tapped: false}, Hill Giant: {tapped: true}, Mountain: {tapped: true}}

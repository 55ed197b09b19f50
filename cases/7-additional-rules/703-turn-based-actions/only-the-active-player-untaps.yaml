format: 1
id: only-the-active-player-untaps
title: "The active player's permanents untap as the turn begins, and the other player's do not"
rules:
  2026-04: ["703.4c"]
game: {step: end}
players:
  - name: Alex
    battlefield: [{card: Grizzly Bears, tapped: true}]
  - name: Bianca
    battlefield: [{card: Hill Giant, tapped: true}, {card: Mountain, tapped: true}]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: true}, Hill Giant: {tapped: false}, Mountain: {tapped: false}}}

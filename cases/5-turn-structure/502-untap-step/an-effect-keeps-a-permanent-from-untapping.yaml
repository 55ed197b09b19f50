format: 1
id: an-effect-keeps-a-permanent-from-untapping
title: A creature under Shackles stays tapped while its controller's other creature untaps
rules:
  2026-04: ["502.3"]
game: {step: end}
players:
  - name: Alex
    battlefield: [{card: Shackles, attached_to: Hill Giant}]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}, {card: Hill Giant, tapped: true}]
steps:
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: true}}

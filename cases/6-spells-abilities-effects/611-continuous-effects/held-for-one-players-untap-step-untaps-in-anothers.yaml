format: 1
id: held-for-one-players-untap-step-untaps-in-anothers
title: Creatures that don't untap during one player's next untap step still untap during another's
rules:
  2026-04: ["611.2c", "502.3"]
players:
  - name: Alex
    battlefield: [{card: Hill Giant, tapped: true}, 3 Plains]
    hand: [Blinding Beam]
  - name: Bianca
    battlefield: [{card: Grizzly Bears, tapped: true}]
steps:
  - {cast: Blinding Beam, by: Alex, targets: [Alex], modes: [2], choices: [{by: Alex, accept: false, if_asked: true}]}
  - resolve: all
  - advance: {turn: Alex, step: upkeep}
  - expect: {cards: {Grizzly Bears: {tapped: false}, Hill Giant: {tapped: true}}}

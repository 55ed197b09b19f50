format: 1
id: untap-symbol-needs-a-tapped-creature
title: The untap symbol untaps the creature, and can't be paid if it is already untapped
rules:
  2026-04: ["107.6"]
players:
  - name: Alex
    battlefield: [{card: Safehold Sentry, tapped: true}, 6 Plains]
  - name: Bianca
steps:
  - {activate: Safehold Sentry, by: Alex}
  - expect: {cards: {Safehold Sentry: {tapped: false}}}
  - {activate: Safehold Sentry, by: Alex, refused: true}
  - resolve: all
  - expect: {cards: {Safehold Sentry: {toughness: 4}}}

format: 1
id: redirection-to-what-is-gone-does-nothing
title: Damage is not redirected to a creature that has left
rules:
  2026-04: ["614.9"]
players:
  - {name: Alex, hand: [Shock, Unsummon], battlefield: [Mountain, Island, Hill Giant]}
  - {name: Bianca, battlefield: [Zealous Inquisitor, 2 Plains]}
steps:
  - {activate: Zealous Inquisitor, by: Bianca, targets: [Hill Giant]}
  - resolve: all
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - {cast: Shock, by: Alex, targets: [Zealous Inquisitor]}
  - resolve: all
  - expect: {cards: {Zealous Inquisitor: {zone: graveyard}}}

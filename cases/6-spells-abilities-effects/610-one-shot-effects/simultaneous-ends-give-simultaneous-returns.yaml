format: 1
id: simultaneous-ends-give-simultaneous-returns
title: Two creatures freed by one Day of Judgment return together and see each other enter
rules:
  2026-04: ["610.3d"]
examples: ["610.3d-1"]
players:
  - name: Alex
    hand: [{card: Banisher Priest, as: first}, {card: Banisher Priest, as: second}, Day of Judgment]
    battlefield: [10 Plains]
  - name: Bianca
    battlefield: [Soul Warden, Essence Warden]
steps:
  - {cast: first, by: Alex}
  - resolve: top
    choices:
      - {by: Alex, pick: [Soul Warden]}
      - {by: Bianca, order: [{ability: Soul Warden}, {ability: Essence Warden}], if_asked: true}
  - resolve: all
  - {cast: second, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Essence Warden], if_asked: true}]}
  - expect: {players: {Bianca: {life: 23}}}
  - {cast: Day of Judgment, by: Alex}
  - {resolve: all, choices: [{by: Bianca, order: [{ability: Soul Warden}, {ability: Essence Warden}], if_asked: true}]}
  - expect: {players: {Bianca: {life: 25}}}

format: 1
id: gift-of-a-permanent-is-a-trigger
title: Scrapshooter's gift is given by a trigger, and only if it was promised
rules:
  2026-04: ["702.174b"]
players:
  - {name: Alex, hand: [Scrapshooter], battlefield: [3 Forest]}
  - {name: Bianca}
branches:
  - name: promised
    steps:
      - cast: Scrapshooter
        by: Alex
        choices:
          - {by: Alex, accept: true}
          - {by: Alex, pick: [Bianca], if_asked: true}
      - resolve: all
        choices:
          - {by: Alex, order: [{ability: Scrapshooter, nth: 1}, {ability: Scrapshooter, nth: 2}], if_asked: true}
      - expect: {players: {Bianca: {hand: 1}, Alex: {hand: 0}}}
  - name: not promised
    steps:
      - {cast: Scrapshooter, by: Alex, choices: [{by: Alex, accept: false}]}
      - resolve: top
      - expect: {game: {stack: 0}, players: {Bianca: {hand: 0}}, cards: {Scrapshooter: {zone: battlefield}}}

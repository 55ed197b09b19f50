format: 1
id: commander-is-an-attribute-of-the-card
title: A commander that is face down or a copy of something else is still a commander, and a copy of it is not
rules:
  2026-04: ["903.3"]
examples: ["903.3-1"]
game: {variant: commander}
players:
  - name: Alex
    hand: [Ixidron, Cytoshape, Body Double]
    battlefield: [{card: Jasmine Boreal, commander: true}, 5 Island, Forest]
  - name: Bianca
    battlefield: [Hill Giant]
    graveyard: [{card: 'Isamaru, Hound of Konda', commander: true}]
branches:
  - name: face-down
    steps:
      - {cast: Ixidron, by: Alex}
      - resolve: all
      - expect:
          cards: {Jasmine Boreal: {face_down: true, commander: true}}
  - name: copying
    steps:
      - {cast: Cytoshape, by: Alex, targets: [Jasmine Boreal]}
      - resolve: all
        choices:
          - {by: Alex, pick: [Hill Giant], if_asked: true}
      - expect:
          cards: {Jasmine Boreal: {power: 3, commander: true}}
  - name: copied
    steps:
      - {cast: Body Double, by: Alex}
      - resolve: all
        choices:
          - {by: Alex, accept: true, if_asked: true}
          - {by: Alex, pick: ['Isamaru, Hound of Konda'], if_asked: true}
      - expect:
          cards: {Body Double: {power: 2, commander: false}}

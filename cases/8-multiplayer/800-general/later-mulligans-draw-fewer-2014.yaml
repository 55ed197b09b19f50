format: 1
id: later-mulligans-draw-fewer-2014
title: In 2014 the second multiplayer mulligan draws six cards and the third five
rules:
  2014-07: ["800.5"]
notes: >-
  Nothing goes to the bottom, so Alex is never asked to pick a card. Today he draws seven each time
  and is asked.
game: {step: pregame}
players:
  - {name: Alex, library: [6 Forest, 6 Island]}
  - name: Bianca
  - name: Carissa
steps:
  - advance: {turn: Alex, step: upkeep}
    choices:
      - {by: Alex, mulligan: true}
      - by: Alex
        mulligan: true
        expect:
          players:
            Alex: {hand: 7}
      - by: Alex
        mulligan: true
        expect:
          players:
            Alex: {hand: 6}
  - expect:
      players:
        Alex: {hand: 5, library: 7}

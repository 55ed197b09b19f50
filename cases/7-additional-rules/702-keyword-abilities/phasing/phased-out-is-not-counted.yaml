format: 1
id: phased-out-is-not-counted
title: A phased-out creature isn't counted among your creatures
rules:
  2026-04: ["702.26b"]
examples: ["702.26b-1"]
notes: Alex draws one card for the turn and two for the spell.
game: {turn: Bianca, step: end}
players:
  - name: Alex
    battlefield: [Vaporous Djinn, Hill Giant, Craw Wurm, 6 Forest]
    hand: [Collective Unconscious]
  - name: Bianca
steps:
  - advance: {turn: Alex, step: main-1}
    choices:
      - {by: Alex, accept: false, if_asked: true}
  - {cast: Collective Unconscious, by: Alex}
  - resolve: all
  - expect:
      players: {Alex: {hand: 3, library: 17}}

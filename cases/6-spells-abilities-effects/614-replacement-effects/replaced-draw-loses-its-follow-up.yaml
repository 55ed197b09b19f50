format: 1
id: replaced-draw-loses-its-follow-up
title: Sindbad discards nothing when Thought Reflection has replaced his draw
rules:
  2008-10: ["419.6h"]
  2026-04: ["614.11b", "121.6c"]
notes: >-
  Bianca's Sindbad shows what happens to a nonland card when the draw is not replaced.
players:
  - name: Alex
    battlefield: [Sindbad, Thought Reflection]
    library: [Grizzly Bears, Hill Giant, Forest]
  - name: Bianca
    battlefield: [Sindbad]
    library: [Craw Wurm, Forest]
setup:
  - activate: Bianca's Sindbad
    by: Bianca
  - resolve: all
  - expect:
      players:
        Bianca: {graveyard: [Craw Wurm]}
steps:
  - activate: Alex's Sindbad
    by: Alex
  - resolve: all
  - expect:
      players:
        Alex: {hand: [Grizzly Bears, Hill Giant]}

format: 1
id: copied-split-card-has-both-halves
title: The second half of a copy of a split card can be cast
rules:
  2026-04: ["709.3c"]
players:
  - name: Alex
    battlefield: [4 Mountain]
    hand: [Mizzix's Mastery]
    graveyard: [Assault]
  - name: Bianca
steps:
  - {cast: Mizzix's Mastery, by: Alex, targets: [Assault]}
  - resolve: all
    choices:
      - {by: Alex, accept: true, if_asked: true}
      - {by: Alex, cast: {copy: Assault}, face: Battery}
  - expect:
      count: [{token: Elephant, is: 1}]
      cards: {Assault: {zone: exile}}

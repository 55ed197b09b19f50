format: 1
id: cuombajj-witches-creatures-in-both-ranges
title: The opponent picking for Cuombajj Witches is offered only players and creatures in both ranges
rules:
  2014-07: ["801.5a"]
  2026-04: ["801.5a"]
examples: [cuombajj-witches-both-ranges]
notes: >-
  Carissa and her Bear are in Rob's range alone, Dana and hers in Alex's alone.
game: {range: 1}
players:
  - {name: Alex, battlefield: [Cuombajj Witches]}
  - {name: Dana, battlefield: [Runeclaw Bear]}
  - name: Eli
  - name: Fay
  - {name: Carissa, battlefield: [Runeclaw Bear]}
  - {name: Rob, battlefield: [Runeclaw Bear]}
steps:
  - activate: Cuombajj Witches
    by: Alex
    targets: [Rob]
    choices:
      - {by: Alex, pick: [Rob], offered: [Dana, Rob]}
      - {by: Rob, pick: [Alex], offered: [Rob, Alex, Rob's Runeclaw Bear, Cuombajj Witches]}
  - resolve: all
  - expect:
      players:
        Alex: {life: 19}
        Rob: {life: 19}

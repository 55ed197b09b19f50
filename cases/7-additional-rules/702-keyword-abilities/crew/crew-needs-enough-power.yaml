format: 1
id: crew-needs-enough-power
title: Creatures with enough power, even new ones, tap to make a Vehicle a creature for the turn
rules:
  2026-04: ["702.122a"]
players:
  - name: Alex
    battlefield: [Air Response Unit, {card: Grizzly Bears, summoning_sick: true}, Ornithopter]
  - name: Bianca
    battlefield: [Island]
    hand: [Unsummon]
branches:
  - name: crewed
    steps:
      - activate: Air Response Unit
        by: Alex
        choices:
          - {by: Alex, pick: [Grizzly Bears]}
      - resolve: all
      - expect:
          cards:
            Grizzly Bears: {tapped: true}
            Air Response Unit: {power: 3, toughness: 3, types: [Artifact, Creature]}
      - advance: {turn: Bianca, step: upkeep}
      - expect:
          cards: {Air Response Unit: {types: [Artifact]}}
  - name: too weak
    steps:
      - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
      - resolve: all
      - {activate: Air Response Unit, by: Alex, refused: true}

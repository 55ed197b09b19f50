format: 1
id: craft-exiles-materials-and-transforms
title: Craft takes another artifact from the battlefield or the graveyard, and returns the card transformed
rules:
  2026-04: ["702.167a", "702.167b"]
players:
  - {name: Alex, graveyard: [Ornithopter, Shock], battlefield: [3 Plains, Oteclan Landmark, Bonesplitter]}
  - {name: Bianca, graveyard: [Memnite], battlefield: [Millstone]}
branches:
  - name: from the graveyard
    steps:
      - activate: Oteclan Landmark
        by: Alex
        choices:
          - {by: Alex, pick: [Ornithopter], offered: [Ornithopter, Bonesplitter]}
      - expect: {cards: {Oteclan Landmark: {zone: exile}}}
      - resolve: all
      - expect: {cards: {Oteclan Landmark: {zone: battlefield, transformed: true}, Ornithopter: {zone: exile}}}
  - name: from the battlefield
    steps:
      - {activate: Oteclan Landmark, by: Alex, choices: [{by: Alex, pick: [Bonesplitter]}]}
      - resolve: all
      - expect:
          cards: {Oteclan Landmark: {transformed: true}, Bonesplitter: {zone: exile}}
          count: [{name: Plains, tapped: true, is: 3}]
  - name: not as an instant
    steps:
      - advance: end
      - activate: Oteclan Landmark
        by: Alex
        refused: true
        choices:
          - {by: Alex, pick: [Ornithopter], if_asked: true}

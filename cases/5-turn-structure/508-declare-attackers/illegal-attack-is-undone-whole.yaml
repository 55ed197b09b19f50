format: 1
id: illegal-attack-is-undone-whole
title: A declaration with one creature that can't attack leaves every creature untapped, and a legal one can follow
rules:
  2026-04: ["508.1"]
players:
  - name: Alex
    battlefield: [Hill Giant, Grizzly Bears, Wall of Wood]
  - name: Bianca
steps:
  - {attack: {Hill Giant: Bianca, Wall of Wood: Bianca}, by: Alex, no_control: a creature with defender can never attack here, refused: true}
  - {attack: {Grizzly Bears: Bianca}, by: Alex}
  - expect:
      cards: {Hill Giant: {tapped: false, attacking: false}, Grizzly Bears: {attacking: true}}

format: 1
id: convoke-needs-an-untapped-creature-once
title: A tapped creature can't convoke, and no creature convokes for a spell without convoke
rules:
  2026-04: ["702.51a"]
players:
  - name: Alex
    hand: [Stoke the Flames, Volcanic Hammer]
    battlefield: [2 Mountain, Grizzly Bears, Memnite, {card: Hill Giant, tapped: true}]
  - {name: Bianca}
steps:
  - cast: Stoke the Flames
    by: Alex
    targets: [Bianca]
    pay: [2 Mountain, {convoke: Grizzly Bears}, {convoke: Hill Giant}]
    refused: true
branches:
  - name: with convoke
    steps:
      - cast: Stoke the Flames
        by: Alex
        targets: [Bianca]
        pay: [2 Mountain, {convoke: Grizzly Bears}, {convoke: Memnite}]
      - expect: {cards: {Memnite: {tapped: true}}}
  - name: without
    steps:
      - {cast: Volcanic Hammer, by: Alex, targets: [Bianca], pay: [1 Mountain, {convoke: Memnite}], refused: true}
      - {cast: Volcanic Hammer, by: Alex, targets: [Bianca]}

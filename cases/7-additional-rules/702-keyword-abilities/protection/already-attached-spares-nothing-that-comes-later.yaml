format: 1
id: already-attached-spares-nothing-that-comes-later
title: Benevolent Blessing spares no Equipment that was not attached to the creature when it arrived
rules:
  2026-04: ["702.16p"]
players:
  - name: Alex
    hand: [Benevolent Blessing, Lifelace]
    battlefield: [Savannah Lions, Brass Squire, Bonesplitter, {card: Rosethorn Halberd, attached_to: Brass Squire}, 3 Plains, Forest]
  - name: Bianca
steps:
  - {cast: Benevolent Blessing, by: Alex, targets: [Savannah Lions], pay: [2 Plains]}
  - {resolve: all, choices: [{by: Alex, color: green}]}
branches:
  - name: green Equipment can not be moved there
    steps:
      - {activate: Brass Squire, by: Alex, targets: [Rosethorn Halberd, Savannah Lions]}
      - resolve: all
      - expect: {cards: {Rosethorn Halberd: {attached_to: Brass Squire}, Brass Squire: {tapped: true}}}
  - name: later Equipment that turns green falls off
    steps:
      - {activate: Bonesplitter, by: Alex, targets: [Savannah Lions], pay: [1 Plains]}
      - resolve: all
      - expect: {cards: {Bonesplitter: {attached_to: Savannah Lions}}}
      - {cast: Lifelace, by: Alex, targets: [Bonesplitter]}
      - resolve: all
      - expect: {cards: {Bonesplitter: {attached_to: none}}}

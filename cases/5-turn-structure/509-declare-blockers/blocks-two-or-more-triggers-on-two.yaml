format: 1
id: blocks-two-or-more-triggers-on-two
title: Lairwatch Giant triggers when it blocks two creatures, and not when it blocks one
rules:
  2026-04: ["509.3e"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, Gray Ogre]
  - name: Bianca
    battlefield: [Lairwatch Giant]
steps:
  - {attack: {Grizzly Bears: Bianca, Gray Ogre: Bianca}, by: Alex}
branches:
  - name: one
    steps:
      - {block: {Lairwatch Giant: Grizzly Bears}, by: Bianca}
      - expect:
          game: {stack: 0}
  - name: two
    steps:
      - {block: [{creature: Lairwatch Giant, against: Grizzly Bears}, {creature: Lairwatch Giant, against: Gray Ogre}], by: Bianca}
      - expect:
          game: {stack: 1}

format: 1
id: morph-x-is-remembered
title: Bane of the Living remembers the X of its morph cost
rules:
  2026-04: ["702.37f"]
players:
  - {name: Alex, battlefield: [{card: Bane of the Living, face_down: true}, 4 Swamp]}
  - {name: Bianca, battlefield: [Grizzly Bears, Hill Giant]}
steps:
  - {special: Bane of the Living, by: Alex, x: 2}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: graveyard}, Hill Giant: {toughness: 1}, Bane of the Living: {power: 2}}}

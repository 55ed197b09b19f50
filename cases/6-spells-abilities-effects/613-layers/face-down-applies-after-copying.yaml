format: 1
id: face-down-applies-after-copying
title: "A face-down creature that copies Branchsnap Lorian stays a 2/2, and turns up for the Lorian's morph cost"
rules:
  2026-04: ["613.2", "613.2b", "707.3", "708.10"]
examples: ["707.3-3"]
players:
  - name: Alex
    hand: [Grinning Demon, Cytoshape]
    battlefield: [3 Swamp, 2 Forest, 2 Island, Branchsnap Lorian]
  - name: Bianca
steps:
  - {cast: Grinning Demon, by: Alex, using: morph, pay: [3 Swamp]}
  - resolve: all
  - {cast: Cytoshape, by: Alex, targets: [Grinning Demon], pay: [2 Island, 1 Forest]}
  - {resolve: all, choices: [{by: Alex, pick: [Branchsnap Lorian]}]}
  - expect: {cards: {Grinning Demon: {face_down: true, power: 2, toughness: 2, colors: [], keywords: []}}}
  - {special: Grinning Demon, by: Alex}
  - expect:
      cards:
        Grinning Demon: {face_down: false, name: Branchsnap Lorian, power: 4, toughness: 1, keywords: [trample]}

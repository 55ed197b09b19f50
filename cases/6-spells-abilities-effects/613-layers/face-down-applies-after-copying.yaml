format: 1
id: face-down-applies-after-copying
title: "A face-down creature that copies Branchsnap Lorian stays a 2/2, and turns up for the Lorian's morph cost"
rules:
  2026-04: ["613.2", "613.2b", "707.3", "708.10"]
examples: ["707.3-3"]
players:
  - name: Alex
    hand: [Grinning Demon, Mirrorform]
    battlefield: [3 Swamp, Forest, 6 Island, Branchsnap Lorian]
  - name: Bianca
steps:
  - {cast: Grinning Demon, by: Alex, using: morph, pay: [3 Swamp]}
  - resolve: all
  - {cast: Mirrorform, by: Alex, targets: [Branchsnap Lorian], pay: [6 Island]}
  - resolve: all
  - expect: {cards: {Grinning Demon: {face_down: true, power: 2, toughness: 2, colors: [], keywords: []}}}
  - {special: Grinning Demon, by: Alex}
  - expect:
      cards:
        Grinning Demon: {face_down: false, name: Branchsnap Lorian, power: 4, toughness: 1, keywords: [trample]}

format: 1
id: hurkyls-recall-goes-by-owner
title: Hurkyl's Recall returns the artifacts that the player owns, whoever controls them
rules:
  2026-04: ["108.3"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Hurkyl%27s%20Recall
notes: From the ruling of 2004-10-04 on Hurkyl's Recall.
players:
  - name: Alex
    hand: [Hurkyl's Recall]
    battlefield: [2 Island, Rod of Ruin, {card: Ornithopter, owner: Bianca}]
  - name: Bianca
    battlefield: [{card: Bonesplitter, owner: Alex}, Millstone]
steps:
  - {cast: Hurkyl's Recall, by: Alex, targets: [Bianca]}
  - {resolve: all}
  - expect: {cards: {Rod of Ruin: {zone: battlefield}}}
    shows: []
  - {expect: {cards: {Ornithopter: {zone: hand}, Millstone: {zone: hand}, Bonesplitter: {zone: battlefield}}}}

format: 1
id: granted-keyword-cost-is-the-mana-cost
title: Scavenge granted at the mana cost still exiles the card
rules:
  2026-04: ["702.1a"]
examples: ["702.1a-1"]
players:
  - name: Alex
    battlefield: [{card: "Varolz, the Scar-Striped", as: troll}, 2 Forest]
    graveyard: [Grizzly Bears]
  - name: Bianca
steps:
  - {activate: Grizzly Bears, by: Alex, targets: [troll]}
  - expect:
      cards: {Grizzly Bears: {zone: exile}}
      count: [{is: 2, name: Forest, tapped: true}]
  - resolve: all
  - expect:
      cards: {troll: {counters: {"+1/+1": 2}}}

format: 1
id: first-striker-kills-before-the-blow-back
title: A first striker kills its blocker before the blocker deals damage
rules:
  2026-04: ["702.7b"]
players:
  - name: Alex
    battlefield: [Youthful Knight]
  - name: Bianca
    battlefield: [Grizzly Bears]
steps:
  - {attack: {Youthful Knight: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Youthful Knight}, by: Bianca}
  - advance: end-combat
  - expect:
      cards:
        Grizzly Bears: {zone: graveyard}
        Youthful Knight: {zone: battlefield, damage: 0}

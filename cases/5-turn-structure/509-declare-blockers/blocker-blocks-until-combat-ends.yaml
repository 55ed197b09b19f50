format: 1
id: blocker-blocks-until-combat-ends
title: A blocker stays untapped, and is still blocking after its attacker has gone
rules:
  2026-04: ["509.1g"]
players:
  - name: Alex
    hand: [Unsummon]
    battlefield: [Hill Giant, Island]
  - name: Bianca
    battlefield: [Grizzly Bears, Gray Ogre]
steps:
  - {attack: {Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - expect:
      cards: {Grizzly Bears: {blocking: true, tapped: false}, Gray Ogre: {blocking: false}}
  - {cast: Unsummon, by: Alex, targets: [Hill Giant]}
  - resolve: all
  - expect:
      cards: {Grizzly Bears: {blocking: true}}

format: 1
id: nonbasic-landwalk
title: Nonbasic landwalk works against a player with a nonbasic land
rules:
  2026-04: ["702.14a", "702.14c"]
players:
  - name: Alex
    battlefield: [Scathe Zombies, {card: Trailblazer's Boots, attached_to: Scathe Zombies}, Hill Giant]
  - name: Bianca
    battlefield: [Grizzly Bears, Taiga]
steps:
  - {attack: {Scathe Zombies: Bianca, Hill Giant: Bianca}, by: Alex}
  - {block: {Grizzly Bears: Scathe Zombies}, by: Bianca, refused: true}
  - {block: {Grizzly Bears: Hill Giant}, by: Bianca}
  - advance: end-combat
  - expect:
      players: {Bianca: {life: 18}}

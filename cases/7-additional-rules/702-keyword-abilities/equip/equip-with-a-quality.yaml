format: 1
id: equip-with-a-quality
title: Either equip ability may be used, but the cheap one takes only a legendary creature
rules:
  2026-04: ["702.6c", "702.6d"]
players:
  - name: Alex
    battlefield: [Grizzly Bears, {card: "Isamaru, Hound of Konda", as: dog}, {card: Blackblade Reforged, as: blade}, 7 Plains]
  - name: Bianca
branches:
  - name: legendary
    steps:
      - {activate: blade, by: Alex, targets: [dog], ability: legendary}
      - resolve: all
      - expect:
          cards: {blade: {attached_to: dog}}
          count: [{is: 3, name: Plains, tapped: true}]
  - name: not legendary
    steps:
      - {activate: blade, by: Alex, targets: [Grizzly Bears], ability: legendary, refused: true}
  - name: plain equip
    steps:
      - {activate: blade, by: Alex, targets: [Grizzly Bears], ability: "Equip {7}"}
      - resolve: all
      - expect:
          cards: {blade: {attached_to: Grizzly Bears}}

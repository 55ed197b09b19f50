format: 1
id: gaeas-protector-no-able-blocker
title: Gaea's Protector goes unblocked when the only creature that could block is tapped
rules:
  2026-04: ["509.1c"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Gaea%27s%20Protector
notes: From the ruling of 2018-04-27 on Gaea's Protector.
players:
  - name: Alex
    battlefield: [Gaea's Protector, Icy Manipulator, Plains]
  - name: Bianca
    battlefield: [Grizzly Bears]
branches:
  - name: tapped
    steps:
      - {activate: Icy Manipulator, by: Alex, targets: [Grizzly Bears]}
      - {resolve: all}
      - {attack: {Gaea's Protector: Bianca}, by: Alex}
      - {advance: end-combat}
      - {expect: {players: {Bianca: {life: 16}}}}
  - name: untapped
    steps:
      - {attack: {Gaea's Protector: Bianca}, by: Alex}
      - {block: {}, by: Bianca, refused: true}
      - {block: {Grizzly Bears: Gaea's Protector}, by: Bianca}

format: 1
id: restoration-angel-keeps-borrowed-creature
title: A borrowed creature blinked by Restoration Angel stays for good, and is exiled when its controller leaves
rules:
  2026-04: ["110.2a", "800.4a"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Restoration%20Angel
notes: From the ruling of 2017-11-17 on Restoration Angel.
players:
  - name: Alex
    hand: [Restoration Angel, Act of Treason]
    battlefield: [4 Plains, 3 Mountain]
  - name: Bianca
    battlefield: [Grizzly Bears]
  - name: Carissa
steps:
  - {cast: Act of Treason, by: Alex, targets: [Grizzly Bears], pay: [3 Mountain]}
  - {resolve: all}
  - {cast: Restoration Angel, by: Alex}
  - {resolve: all, choices: [{by: Alex, pick: [Grizzly Bears], if_asked: true}, {by: Alex, accept: true}]}
  - {advance: {turn: Bianca, step: main-1}}
  - {expect: {cards: {Grizzly Bears: {zone: battlefield, controller: Alex}}}, shows: ["110.2a"]}
  - {concede: Alex}
  - {expect: {cards: {Grizzly Bears: {zone: exile}}}}

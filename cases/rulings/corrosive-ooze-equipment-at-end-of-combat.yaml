format: 1
id: corrosive-ooze-equipment-at-end-of-combat
title: Corrosive Ooze destroys what is attached at end of combat, even after it has died
rules:
  2026-04: ["603.7a", "608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Corrosive%20Ooze
notes: From the ruling of 2018-04-27 on Corrosive Ooze.
players:
  - name: Alex
    battlefield: [Craw Wurm, {card: Bonesplitter, attached_to: Craw Wurm}, 3 Forest]
    hand: [Malamet Scythe]
  - name: Bianca
    battlefield: [Corrosive Ooze]
steps:
  - {attack: {Craw Wurm: Bianca}, by: Alex}
  - {block: {Corrosive Ooze: Craw Wurm}, by: Bianca}
  - {resolve: all}
  - {cast: Malamet Scythe, by: Alex}
  - {resolve: all}
  - {advance: main-2}
  - {expect: {cards: {Corrosive Ooze: {zone: graveyard}, Bonesplitter: {zone: graveyard}, Malamet Scythe: {zone: graveyard}}}}

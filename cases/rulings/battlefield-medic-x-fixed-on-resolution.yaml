format: 1
id: battlefield-medic-x-fixed-on-resolution
title: The shield of Battlefield Medic keeps its size after a Cleric dies
rules:
  2026-04: ["608.2h"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Battlefield%20Medic
notes: From the ruling of 2004-10-04 on Battlefield Medic.
players:
  - name: Alex
    battlefield: [Battlefield Medic, Soul Warden, Hill Giant]
  - name: Bianca
    hand: [Shock, Lightning Bolt]
    battlefield: [2 Mountain]
steps:
  - {activate: Battlefield Medic, by: Alex, targets: [Hill Giant]}
  - {resolve: all}
  - {cast: Shock, by: Bianca, targets: [Soul Warden]}
  - {resolve: all}
  - {cast: Lightning Bolt, by: Bianca, targets: [Hill Giant]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: battlefield, damage: 1}}}}

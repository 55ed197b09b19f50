format: 1
id: arc-lightning-division-stands
title: Arc Lightning does not move the share of a target that has left
rules:
  2026-04: ["608.2b", "601.2d"]
source: https://gatherer.wizards.com/Pages/Card/Details.aspx?name=Arc%20Lightning
notes: From the ruling of 2014-09-20 on Arc Lightning.
players:
  - name: Alex
    hand: [Arc Lightning]
    battlefield: [3 Mountain]
  - name: Bianca
    hand: [Unsummon]
    battlefield: [Island, Grizzly Bears, Hill Giant]
steps:
  - {cast: Arc Lightning, by: Alex, targets: [Grizzly Bears, Hill Giant], divide: [2, 1]}
  - {cast: Unsummon, by: Bianca, targets: [Grizzly Bears]}
  - {resolve: all}
  - {expect: {cards: {Hill Giant: {zone: battlefield, damage: 1}}}}

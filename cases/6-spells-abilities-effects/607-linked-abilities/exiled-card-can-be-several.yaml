format: 1
id: exiled-card-can-be-several
title: "When its exile trigger was copied, Journey to Nowhere returns both cards"
rules:
  2026-04: ["607.3"]
players:
  - name: Alex
    hand: [Journey to Nowhere, Disenchant]
    battlefield: [6 Plains, Strionic Resonator]
  - name: Bianca
    battlefield: [Grizzly Bears, Hill Giant]
steps:
  - {cast: Journey to Nowhere, by: Alex}
  - {resolve: top, choices: [{by: Alex, pick: [Grizzly Bears]}]}
  - {activate: Strionic Resonator, by: Alex, targets: [{ability: Journey to Nowhere}]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}, {by: Alex, pick: [Hill Giant]}]}
  - expect: {cards: {Grizzly Bears: {zone: exile}, Hill Giant: {zone: exile}}}
  - {cast: Disenchant, by: Alex, targets: [Journey to Nowhere]}
  - resolve: all
  - expect: {cards: {Grizzly Bears: {zone: battlefield}, Hill Giant: {zone: battlefield}}}

format: 1
id: what-is-no-longer-a-creature-does-not-fight
title: There is no fight if the creature that was to fight has stopped being a creature
rules:
  2026-04: ["701.14b", "701.14a"]
notes: Foe-Razer Regent would get counters at the end step had it fought.
players:
  - name: Alex
    battlefield: [6 Forest]
    hand: [Affectionate Indrik]
  - name: Bianca
    battlefield: [Foe-Razer Regent, Plains]
    hand: [Swift Reconfiguration]
steps:
  - {cast: Affectionate Indrik, by: Alex}
  - resolve: top
  - {cast: Swift Reconfiguration, by: Bianca, targets: [Affectionate Indrik]}
  - {resolve: all, choices: [{by: Alex, accept: true, if_asked: true}]}
  - advance: end
  - resolve: all
  - expect: {cards: {Affectionate Indrik: {zone: battlefield, types: [Artifact]}, Foe-Razer Regent: {damage: 0, counters: {+1/+1: 0}}}}

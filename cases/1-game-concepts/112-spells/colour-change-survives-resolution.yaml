format: 1
id: colour-change-survives-resolution
title: A black creature spell that Purelace turns white enters white and stays white
rules:
  2008-10: ["213.5"]
  2026-04: ["112.4", "400.7a"]
examples: [colour-change-survives-resolution]
players:
  - name: Alex
    hand: [Scathe Zombies]
    battlefield: [3 Swamp]
  - name: Bianca
    hand: [Purelace]
    battlefield: [Plains]
steps:
  - cast: Scathe Zombies
    by: Alex
  - cast: Purelace
    by: Bianca
    targets: [Scathe Zombies]
  - resolve: all
  - expect:
      cards:
        Scathe Zombies: {zone: battlefield, colors: [white]}
  - advance: {turn: Bianca, step: upkeep}
  - expect:
      cards:
        Scathe Zombies: {colors: [white]}
